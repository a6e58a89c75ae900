# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.language_in_english: Korean
  # With a Korean input method on, the Y and N keys type ㅛ and ㅜ.
  terminal.short_yes: ㅇ ㅇㅇ ㅛ
  terminal.short_no: ㄴ ㄴㄴ ㅜ
  terminal.ask.language: 어느 언어로 할까요?
  terminal.ask.game: 어떤 게임을 할까요?
  terminal.ask.dream: 꿈의 대화
  terminal.ask.dicht: 디히트 드란
  terminal.ask.cards: 카드는 어떻게 할까요?
  terminal.ask.dealt: 사회자가 나눠 주기
  terminal.ask.real: 실물 카드 쓰기
  terminal.ask.usual: "Enter만 누르면: {name}."
  terminal.ask.again: 1부터 {count}까지의 번호를 입력하세요.
  terminal.ask.players.dream: >-
    누가 참가하나요? 첫 꿈 술래부터 시계 방향으로 {fewest}~{most}명의 이름을 쉼표로 나눠 적어 주세요.
    "bot", "bot2"는 컴퓨터 참가자입니다.
  terminal.ask.players.dicht: >-
    누가 참가하나요? 시계 방향으로 {fewest}~{most}명의 이름을 쉼표로 나눠 적어 주세요.
    "bot", "bot2"는 컴퓨터 참가자입니다.
  terminal.ask.yes_no: (네 또는 아니요)
  terminal.ask.elsewhere: 테이블 화면에서 게임을 준비했습니다.
  terminal.ask.ended: 준비를 마치기 전에 입력이 끝났습니다. `voice-host play dream --players A,B,C,D`처럼 실행해 보세요.

  terminal.not_utf8: 이 터미널은 한글을 표시하지 못해 로마자로 적습니다. 터미널을 UTF-8로 설정하세요.
  terminal.type_here: 말한 내용을 입력하세요
  terminal.how_to_type: 말한 내용을 입력하고 Enter를 누르세요. 명령어는 /키목록 으로 봅니다.
  terminal.heard: "들은 말: {text}"
  terminal.microphone: 마이크
  terminal.no_microphone: 마이크 없음
  terminal.paused: 멈춤
  terminal.how_to_resume: 잠시 멈췄습니다. ^P를 누르거나 "{host}, 계속"이라고 하세요.
  terminal.confirm_quit: 여기서 게임을 마칠까요?
  terminal.pass_to: 노트북을 {name}에게 넘겨 주세요.
  terminal.look_away: 다른 사람이 보지 않을 때 Space를 누르세요.
  terminal.about_keys: ^는 Ctrl입니다. Space, Enter, 좌우 화살표는 입력한 글이 없을 때만 단축키가 됩니다.
  terminal.commands: "지금 쓸 수 있는 명령어: {commands}."
  terminal.no_command: "{command}: 지금은 쓸 수 없는 명령어입니다. /키목록 으로 확인하세요."
  terminal.no_name: "다음 가운데 하나를 이름이나 번호로 입력하세요: {names}."
  terminal.seated: "지금 자리: {names}."
  terminal.seats: /자리 뒤에 모두의 이름을 시계 방향으로 쉼표로 나눠 적으세요. 점수를 두고 이름만 바꾸려면 옛이름=새이름.
  terminal.captions_on: 사회자가 하는 말을 모두 글로도 표시합니다.
  terminal.captions_off: 사회자가 소리 내어 한 말은 이제 표시하지 않습니다.
  terminal.earphone.ask: 화면 낭독기 소리가 남에게 들리지 않도록 이어폰을 끼고 있나요? 네 또는 아니요를 입력하세요.
  terminal.earphone.who: 키보드 앞에 있는 사람은 누구인가요? {names}.
  terminal.earphone.onlooker: 구경꾼
  terminal.earphone.on: 이제 {name}에게 비밀을 표시합니다. 이어폰을 빼기 전에 /이어폰빼기 를 입력하세요.
  terminal.earphone.off: 비밀은 표시하지 않습니다. 이어폰을 낀 뒤 /이어폰 과 이름을 입력하세요.
  terminal.earphone.needed: 그것은 비밀입니다. 이어폰을 낀 뒤 /이어폰 과 이름을 입력하세요.
  terminal.earphone.not_yours: 이어폰은 {name:이/가} 끼고 있습니다. 넘겨준 뒤 /이어폰 과 새 이름을 입력하세요.

  terminal.press.enter: Enter
  terminal.press.space: Space
  terminal.press.tab: Tab
  terminal.press.escape: Esc
  terminal.press.up: ↑
  terminal.press.down: ↓
  terminal.press.left: ←
  terminal.press.right: →
  terminal.takes.name: 이름
  terminal.takes.maybe_name: "[이름]"
  terminal.takes.names: 이름들
  terminal.takes.word: 단어
  terminal.takes.card: 카드
  terminal.takes.hint: "[카드.힌트]"
  terminal.takes.hint_and_name: "[카드.힌트] 이름"
  terminal.key.yes: 네
  terminal.key.no: 아니요
  terminal.key.pause: 멈춤
  terminal.key.resume: 이어서
  terminal.key.undo: 되돌리기
  terminal.key.repeat: 다시 듣기
  terminal.key.scores: 점수
  terminal.key.time: 시간
  terminal.key.whose_turn: 누구 차례
  terminal.key.rules: 규칙
  terminal.key.help: 도움말
  terminal.key.faster: 빠르게
  terminal.key.slower: 천천히
  terminal.key.louder: 크게
  terminal.key.quieter: 작게
  terminal.key.quit: 종료
  terminal.key.keys: 키 목록
  terminal.key.back: 돌아가기
  terminal.key.pass_round: 노트북 돌리기
  terminal.key.show: 보기
  terminal.key.hide: 가리고 넘기기
  terminal.key.skip: 건너뛰기
  terminal.key.seats: 자리
  terminal.key.look: 상황
  terminal.key.secret: 비밀
  terminal.key.earphone: 이어폰
  terminal.key.no_earphone: 이어폰 빼기
  terminal.key.captions: 자막

  terminal.key.role: 역할
  terminal.key.ready: 준비
  terminal.key.wait: 잠깐
  terminal.key.guess: 정답
  terminal.key.next_card: 다음 카드
  terminal.key.pass: 통과
  terminal.key.hint: 힌트
  terminal.key.bell: 밤 끝내기
  terminal.key.the_end: 이야기 끝
  terminal.key.go_on: 계속
  terminal.key.up: 위
  terminal.key.down: 아래
  terminal.key.rule_broken: 위반
  terminal.key.was_fine: 위반 아님
  terminal.key.was_guess: 답이었음
  terminal.key.was_player: 다른 사람
  terminal.key.card_right: 맞음
  terminal.key.card_wrong: 틀림
  terminal.key.story_whole: 이야기 인정
  terminal.key.story_short: 이야기 부족
  terminal.dream.heading: "{night}일째 밤 (총 {nights}일). 꿈 술래 {name}."
  terminal.dream.dusk: 이번에는 {name:이/가} 꿈을 꿉니다.
  terminal.dream.dusk_steps: Tab을 눌러 한 사람씩 역할을 보세요. 안대를 쓰면 Enter.
  terminal.dream.blindfold: 안대를 쓰세요! 아직이면 Esc.
  terminal.dream.role_of: "오늘 밤 {name}의 역할:"
  terminal.dream.role: "{name}의 역할: {role}."
  terminal.dream.word: "단어: {word}"
  terminal.dream.turn: "차례: {name}"
  terminal.dream.your_turn: 내 차례입니다.
  terminal.dream.cued: 꿈 술래가 답하는 중…
  terminal.dream.last_guess: 시간 끝. 마지막 답은?
  terminal.dream.telling: "{name:이/가} 꿈 이야기를 합니다."
  terminal.dream.hint: '{word}에 대한 {name}의 말 "{text}"'
  terminal.dream.guessed: 답은 "{text}"
  terminal.dream.count: 맞힘 {yellow}, 놓침 {blue}.
  terminal.dream.pile.yellow: 맞힘 (노랑) {count}
  terminal.dream.pile.blue: 놓침 (파랑) {count}
  terminal.dream.pile.penalty: 벌점 카드 {count}
  terminal.dream.place.showing: 진행 중
  terminal.dream.place.unjudged: 판정 중
  terminal.dream.place.yellow: 맞힘
  terminal.dream.place.blue: 놓침
  terminal.dream.place.penalty: 벌점
  terminal.dream.place.aside: 어느 쪽도 아님
  terminal.dream.story: "이야기: {text}"
  terminal.dream.story_whole: 이야기 보너스 있음.
  terminal.dream.story_short: 이야기 보너스 없음.
  terminal.dream.judging: 지난밤을 다시 들어 보는 중…
  terminal.dream.choose: ↑↓ 카드, 힌트, 이야기 고르기
  terminal.dream.choose_among: ↑↓ {count}
  terminal.dream.more_above: ↑ {count}줄 더
  terminal.dream.more_below: ↓ {count}줄 더
  terminal.dream.how_to_review: 판정을 확인합니다. /상황 은 카드와 힌트의 번호를, /키목록 은 고치는 방법을 보여 줍니다.
  terminal.dream.no_hint: 그런 힌트는 없습니다. 2.1처럼 카드와 힌트의 번호를 적으세요. 번호는 /상황 으로 봅니다.
  terminal.dream.which_hint: /힌트 뒤에 단어를 적으면 사회자가 대신 말합니다.
  terminal.dream.column.player: 이름
  terminal.dream.column.role: 역할
  terminal.dream.column.night: 지난밤
  terminal.dream.column.penalties: 벌점
  terminal.dream.column.total: 합계
  terminal.dream.scores: "지금까지의 점수: {scores}."
  terminal.dream.final_scores: "최종 점수: {scores}."
  terminal.dream.winners: "우승: {names}."
