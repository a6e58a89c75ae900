# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.language_in_english: Korean
  # With a Korean input method on, the Y and N keys type ㅛ and ㅜ.
  terminal.short_yes: ㅇ ㅇㅇ ㅇㅋ 넵 ㅛ
  terminal.short_no: ㄴ ㄴㄴ ㅜ
  terminal.ask.language: 어느 언어로 할까요?
  terminal.ask.game: 어떤 게임을 할까요?
  terminal.ask.choose: "{question} {options}. Enter만 누르면: {usual}."
  terminal.ask.again: 1부터 {count}까지의 번호를 입력하세요.
  terminal.ask.yes_no: "{question} (네 또는 아니요)"
  terminal.ask.elsewhere: 테이블 화면에서 게임을 준비했습니다.
  terminal.ask.ended: 준비를 마치기 전에 입력이 끝났습니다. `{program} play {game} --players A,B,C,D`처럼 실행해 보세요.

  terminal.not_utf8: 이 터미널은 한글을 표시하지 못해 로마자로 적습니다. 터미널을 UTF-8로 설정하세요.
  terminal.type_here: 말한 내용을 입력하세요
  terminal.how_to_type: 말한 내용을 입력하고 Enter를 누르세요. 명령어는 /키목록 으로 봅니다.
  terminal.heard_by: "{name}의 말: {text}"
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
  terminal.seated: "지금 자리: {names}. {how}"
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
  terminal.key.learn_voices: 목소리 익히기
  terminal.key.forget_voices: 목소리 지우기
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
  terminal.key.go_on: 계속
