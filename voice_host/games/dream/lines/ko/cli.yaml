# The commands `judge` and `demo`, and this game's tables in `parties show`.
labels:
  cli.command.demo: 짧은 하룻밤이 저절로 진행되는 것을 구경합니다
  demo.help.mute: 소리를 내지 않고 바로 끝까지 진행합니다
  demo.help.no_browser: 시연은 원래 브라우저를 열지 않습니다

  cli.command.judge: 사회자가 힌트나 답을 어떻게 판정할지 알려 줍니다
  judge.help.card: 카드의 단어. 어떤 단어든 됩니다
  judge.help.hint: 글, 또는 그 단어만 녹음한 파일
  judge.help.guess: 위와 같되, 꿈 술래의 답으로 판정합니다
  judge.help.batch: 머리글 card, as, said 아래에 적은 행들
  judge.help.json: 일괄 판정처럼 JSON 한 줄로 답합니다
  judge.help.wordlist: 카드를 직접 만든 목록에서 먼저 찾습니다
  judge.card_with_batch: 일괄 판정 파일에는 카드가 이미 적혀 있어요. --card를 빼 주세요.
  judge.no_card: 카드가 빠졌어요. --card 소파처럼 단어를 적어 주세요.
  judge.too_long: 카드는 {card}자, 한 말은 {said}자까지 쓸 수 있어요. 줄여 주세요.
  judge.no_audio: "{name} 녹음 파일이 없어요. 이름과 폴더를 확인해 주세요."
  judge.no_header: 첫 행이 머리글이 아니에요. card, as, said를 탭으로 나눠 적어 주세요.
  judge.bad_row: 행의 형식이 맞지 않아요. 카드, hint나 guess나 story, 한 말을 탭으로 나눠 적어 주세요.
  judge.long_recording: 길이가 {seconds}초를 넘어요. 말한 부분만 남기고 잘라 주세요.

  saved.heading.nights: 밤별 점수
  saved.heading.cards: 카드
  saved.heading.stories: 꿈 이야기
  saved.heading.roles_tonight: 오늘 밤의 역할
  saved.heading.cards_tonight: 오늘 밤의 카드
  saved.heading.night: 밤
  saved.heading.role: 역할
  saved.heading.penalties: 벌점
  saved.heading.pile: 더미
  saved.heading.guess: 답
  saved.heading.hints: 힌트
  saved.heading.dreamer: 꿈 술래
  saved.heading.recalled: 보너스
  saved.heading.story: 이야기
  saved.term.dreamer: 꿈 술래
  saved.term.fairy: 요정
  saved.term.boogeyman: 부기맨
  saved.term.sandman: 샌드맨
  saved.term.yes: 있음
  saved.term.no: 없음
  saved.term.showing: 진행 중
  saved.term.unjudged: 판정 중
  saved.term.yellow: 노랑
  saved.term.blue: 파랑
  saved.term.penalty: 벌점
  saved.term.aside: 어느 쪽도 아님
