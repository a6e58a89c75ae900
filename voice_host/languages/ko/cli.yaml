# The command line: its help, and its errors.
labels:
  either: "{others} 또는 {last}"
  cli.about: 목소리로 파티 게임을 진행합니다. 명령 없이 실행하면 어떤 게임을 누가 할지 물어봅니다.
  cli.usage.bare: "{program} [옵션]"
  cli.usage.command: "{program} 명령 [옵션]"
  cli.commands: "명령:"
  cli.command.play: 게임을 진행합니다
  cli.command.kitchen: 사회자를 부르면 목소리만으로 게임을 준비하고 진행합니다
  cli.command.resume: 끝나지 않은 게임을 이어서 합니다
  cli.command.parties: 저장된 게임을 나열하거나, 보여 주거나, 내보내거나, 지웁니다
  cli.command.words: 단어 목록을 보여 주거나, 검사하거나, 인쇄합니다
  cli.command.doctor: 마이크와 목소리, 모델을 점검합니다
  cli.command.models: 음성 모델을 나열하거나, 내려받거나, 검사하거나, 가져오거나, 지웁니다

  cli.help.lang: "언어 (기본값: 설정의 언어)"
  cli.help.config: 사용할 설정 파일
  cli.help.engine: 음성 인식기
  cli.help.vosk_model: 직접 준비한 Vosk 모델
  cli.help.input: 마이크, 키보드 입력, 녹음 파일 또는 .txt 대본
  cli.help.mute: 사회자의 말을 소리 없이 화면에만 보여 줍니다
  cli.help.plain: 화면 낭독기와 점자 단말기에 맞게 한 줄씩 씁니다
  cli.help.no_browser: 테이블 화면을 열지 않습니다
  cli.help.port: 테이블 화면과 휴대폰이 접속할 포트
  cli.help.transcript: 진행 내용을 한 줄에 하나씩 JSON으로 기록합니다
  cli.help.players: 첫 꿈 술래부터 시계 방향으로. bot과 bot2는 컴퓨터 참가자입니다
  cli.help.voices: 자기소개를 대신할 이름.wav 또는 이름.flac 파일이 든 폴더
  cli.help.sheet: 인쇄한 이 단어표의 번호로 단어를 부릅니다
  cli.help.cards: "real: 디히트 드란 카드나 역할 카드를 실물로 씁니다"
  cli.help.seed: 카드 배분과 역할, 사회자의 말을 고정합니다
  cli.help.rounds: 이만큼의 밤이나 라운드를 하고 끝냅니다
  cli.help.wordlist: 직접 만든 단어 목록
  cli.help.in_order: 단어를 섞지 않고 목록의 맨 위부터 냅니다
  cli.help.resume: "`{program} parties`에 나오는 ID (기본값: 가장 최근 게임)"

  cli.misused: 명령을 이해하지 못했어요({what}). `{command} --help`를 참고해 주세요.
  cli.no_command: "{name} 명령은 없어요. 다음 중에서 골라 주세요: {commands}."
  cli.not_a_count: "{text} 값은 1 이상의 정수가 아니에요"
  cli.not_a_port: "{text} 값은 0에서 65535 사이의 포트가 아니에요"
  cli.no_sheet: 이 단어들로 만든 단어표 중에 {code} 번호는 없어요. 번호와 --lang, --wordlist를 확인해 주세요.
  cli.transcript_overwrites: 진행 기록이 {path} 파일을 덮어쓰게 돼요. 다른 이름을 써 주세요.
  cli.transcript_short: 기록의 마지막 줄들을 쓰지 못했어요({cause}). 공간을 비우거나 다른 위치를 골라 주세요.
  cli.no_room: 결과를 쓰지 못했어요({cause}). 공간을 비우거나 다른 곳으로 보내 주세요.
  cli.unwritable: 파일을 쓸 수 없어요({cause}). 다른 위치를 골라 주세요.
  referee.unknown_language: 심판은 {language} 언어를 몰라요. {known} 중에서 골라 주세요.
  no_cpp_runtime: "Windows에 Microsoft Visual C++ 런타임이 없거나 너무 오래됐습니다. https://aka.ms/vs/17/release/vc_redist.x64.exe 파일을 설치한 뒤 다시 실행해 주세요. ({cause})"
  wrong_address: 사회자가 보여 주는 주소를 열어 주세요.

  # A script given as --input.
  script.no_time: '{text} 줄이 시간으로 시작하지 않아요. "12.5 통과"처럼 적어 주세요.'
  script.too_late: 시간이 한도인 {seconds}초를 넘어요. 줄여 주세요.
  script.out_of_order: 시간이 앞줄보다 일러요. 줄을 시간순으로 놓아 주세요.
  script.too_long: 줄이 {longest}자를 넘어요. 나눠 주세요.
  cli.output_unwritable: 파일을 쓸 수 없어요({cause}). --output으로 다른 파일을 지정해 주세요.
