# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.ask.players.dream: >-
    누가 참가하나요? 첫 꿈 술래부터 시계 방향으로 {fewest}~{most}명의 이름을 쉼표로 나눠 적어 주세요.
    "bot", "bot2"는 컴퓨터 참가자입니다.
  terminal.takes.word: 단어
  terminal.takes.card: 카드
  terminal.takes.hint: "[카드.힌트]"
  terminal.takes.hint_and_name: "[카드.힌트] 이름"

  terminal.key.role: 역할
  terminal.key.ready: 준비
  terminal.key.wait: 잠깐
  terminal.key.guess: 정답
  terminal.key.next_card: 다음 카드
  terminal.key.pass: 통과
  terminal.key.hint: 힌트
  terminal.key.bell: 밤 끝내기
  terminal.key.the_end: 이야기 끝
  terminal.key.up: 위
  terminal.key.down: 아래
  terminal.key.rule_broken: 위반
  terminal.key.was_fine: 위반 아님
  terminal.key.was_hint: 힌트였음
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
  terminal.dream.real_role: "{name}의 역할은 직접 뽑은 카드에 있습니다."
  terminal.dream.dusk_steps_real: 역할 카드를 나누고 안대를 씌운 뒤 Enter를 누르세요.
