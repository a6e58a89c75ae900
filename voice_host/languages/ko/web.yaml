# The table screen and the phones.
phrases:
  # After the host's name.
  phones: [휴대폰, 핸드폰, 주소, 주소 알려줘, 접속 주소, 코드 알려줘, 참가 코드, 어떻게 들어가]
  admit: [들여보내, 들여보내 줘, 입장 허락, 허락해, 허락]

lines:
  web.address: 같은 와이파이에서 휴대폰 브라우저로 이 주소를 여세요. {address}.
  web.code: 참가 코드를 불러 드릴게요. {code}.
  web.closed: 지금은 이 컴퓨터에서만 열리도록 설정되어 있어서 휴대폰이 들어올 수 없어요.
  web.no_network: 네트워크가 없어서 휴대폰이 들어올 수 없어요. 와이파이나 휴대폰 핫스팟에 연결해 주세요.
  web.asks_for_seat: 휴대폰 하나가 {name!p}의 자리에 앉으려고 해요.
  web.asks_for_table: 기기 하나가 테이블 화면이 되려고 해요. 그 화면에는 비밀이 보여요.
  web.asker_had: 이미 {names!p:이/가} 쓰던 기기예요.
  web.ask_consent: 괜찮으면 "{host}, 들여보내"라고 하세요.
  web.admitted: 들어왔어요.
  web.nobody_waits: 기다리는 사람이 없어요.

labels:
  web.notice.phones: "테이블 화면: {url}  휴대폰: {address}, 코드 {code}"
  web.notice.table: "테이블 화면: {url}"
  web.notice.failed: 테이블 화면과 휴대폰을 쓸 수 없습니다({trouble}). 터미널에서 계속하세요.
  web.spoken.digits: 공 일 이 삼 사 오 육 칠 팔 구
  web.spoken.dot: 점
  web.spoken.colon: 콜론
  # The frame.
  web.title: Voice Host
  web.repeat: 다시 듣기
  web.close: 닫기
  web.cancel: 취소
  web.send: 보내기
  web.paused: 게임을 잠시 멈췄습니다.
  web.carry_on: 이어서 하기
  web.lost: 사회자와 연결이 끊겼습니다. 다시 연결하는 중…
  web.back: 다시 연결되었습니다.
  web.next_party: 다음 판으로
  web.host_said: "사회자의 말:"
  web.voices.skip: 자기소개 건너뛰기
  web.voices.use: 그대로 쓰기
  web.voices.afresh: 새로 익히기
  web.heard_by: "{name}의 말: “{heard}”"
  web.heard: "들린 말: “{heard}”"
  web.seconds: "{seconds}초"
  web.minutes: "{minutes}분"
  web.no_limit: 제한 없음
  web.seconds_left: "{seconds}초 남았습니다."
  web.winner: "{names} 우승!"
  web.winners: "공동 우승: {names}"
  web.stopped: 오늘은 여기까지
  web.scores.title: 점수
  web.scores.player: 이름
  web.scores.total: 합계
  web.scores.winner: 우승
  web.quit.ask: 여기서 게임을 끝낼까요?
  web.quit.yes: 네, 끝낼게요
  web.quit.no: 아니요, 계속할게요
  web.panel.earphone: 이어폰
  web.panel.players: 참가자
  web.panel.reading: 설정
  web.panel.menu: 메뉴
  web.panel.next: 다음 게임
  web.command.pause: 멈춤
  web.command.resume: 계속
  web.command.scores: 점수 듣기
  web.command.time: 남은 시간
  web.command.whose_turn: 누구 차례?
  web.command.rules: 규칙
  web.command.help: 할 수 있는 말
  web.command.repeat: 다시 말해 줘
  web.command.hush: 그만 말하기
  web.command.undo: 되돌리기
  web.command.slower: 더 천천히
  web.command.faster: 더 빠르게
  web.command.quit: 게임 끝내기
  web.more.say: 말 대신 입력하기
  web.more.said: 사회자가 한 말
  web.reading.voice: 읽어 주는 방법
  web.reading.voice.reader: 내 스크린 리더(쓰는 경우)
  web.reading.voice.page: 이 페이지의 음성
  web.reading.rate: 페이지 음성의 속도
  web.reading.sample: 이렇게 읽어 드릴게요.
  web.reading.verbosity: 읽어 주는 양
  web.reading.verbosity.brief: 짧게
  web.reading.verbosity.normal: 보통
  web.reading.verbosity.full: 자세히
  web.reading.size: 글자 크기
  web.reading.contrast: 고대비
  web.voice.blocked: 화면을 한 번 눌러야 음성이 나옵니다.
  web.voice.allow: 음성 켜기
  web.voice.missing: 사회자에게 읽어 줄 음성이 없습니다. 설정에서 이 기기의 음성을 고르거나 스크린 리더를 써 주세요.
  web.earphone.wearing: 이어폰을 끼고 있어요
  web.earphone.needed: 이어폰을 꼈다고 확인해야 비밀을 읽어 드립니다.
  web.earphone.not_yours: 지금 이어폰을 낀 사람에게는 비밀입니다.
  web.earphone.why: 스피커로 읽으면 모두가 듣게 됩니다. 이 화면에 연결된 이어폰을 낀 사람이 있을 때만, 그 사람이 알아도 되는 비밀을 읽어 드립니다.
  web.earphone.nobody: 아무도 안 꼈어요
  web.earphone.worn_by: "{name} 이어폰 착용"
  # Setting up.
  web.setup.title: 오늘 밤, 누구와 함께할까요?
  web.setup.game: 게임
  web.setup.language: 언어
  web.setup.which: 어떤 게임
  web.setup.players: 참가자
  web.setup.phones: 휴대폰
  web.setup.microphone: 마이크
  web.setup.order: "{fewest}~{most}명. 나이가 가장 많은 사람부터 시계 방향으로 적어 주세요."
  web.setup.phones_optional: 휴대폰이 없어도 됩니다. 비밀은 이 화면에서도 볼 수 있어요.
  web.setup.count: 이 게임은 {fewest}~{most}명이 해야 하는데, 지금은 {count}명입니다.
  web.setup.start: 시작하기
  web.seating.new: 이름 추가(여러 명은 쉼표로)
  web.seating.add: 추가
  web.seating.computer: 컴퓨터 참가자 추가
  web.seating.name: "{seat}번 자리의 이름"
  web.seating.up: "{name} 위로"
  web.seating.down: "{name} 아래로"
  web.seating.remove: "{name} 빼기"
  web.seating.added: "{names} 추가. 모두 {count}명입니다."
  web.seating.moved: "{name}, {seat}번 자리."
  web.seating.removed: "{name} 님을 뺐습니다."
  web.seating.twice: 이미 {name} 님이 있어요. 다른 이름을 써 주세요.
  web.seating.too_long: 이름은 {most}자까지 쓸 수 있어요. 줄여 주세요.
  web.seating.apply: 이 자리로 바꾸기
  web.seating.later: 이름과 자리는 라운드 사이에 바꿀 수 있어요. 나가는 것은 지금도 되고, 점수는 남습니다.
  web.microphone.check: 마이크 확인
  web.microphone.listening: 6초 동안 듣습니다. 자리에서 몇 마디 해 보세요.
  web.microphone.heard: "잘 들립니다. 마이크: {detail}"
  web.microphone.quiet: 소리가 너무 작아요. 마이크({detail})를 가까이 두거나 입력 음량을 높여 주세요.
  web.microphone.noisy: 목소리가 주변 소리에 묻힙니다. 마이크({detail})를 가까이 두거나 소음에서 떼어 주세요.
  web.microphone.silent: 마이크({detail})에서 아무 소리도 들어오지 않아요. 음소거와 마이크 권한을 확인해 주세요.
  web.microphone.missing: 쓸 수 있는 마이크가 없습니다. 입력과 버튼으로도 할 수 있어요. {detail}
  # Joining.
  web.invite.title: 휴대폰으로 참가하기
  web.invite.qr: 참가용 QR 코드
  web.invite.address: 같은 와이파이에서 접속
  web.invite.code: 참가 코드
  web.invite.others: 안 되면 이 주소로
  web.invite.aloud: 주소 소리 내어 읽기
  web.invite.closed: 이 컴퓨터에서만 열리도록 설정되어 있어 휴대폰은 참가할 수 없습니다.
  web.invite.no_network: 네트워크에 연결되어 있지 않습니다. 와이파이나 휴대폰 핫스팟에 연결하면 코드가 나타납니다.
  web.join.title: 게임에 참가하기
  web.join.where: 코드는 테이블 화면에 있어요. “{host}, 휴대폰”이라고 말해도 됩니다.
  web.join.enter: 참가
  web.join.who: 누구신가요?
  web.join.taken: "(사용 중: 동의 필요)"
  web.join.name: 목록에 없다면 이름을 적어 주세요
  web.join.as_table: 이 기기를 테이블 화면으로 쓰기
  web.join.asking: 모두에게 묻는 중…
  web.join.asking_how: 테이블 화면에서 허락하거나 “{host}, 들여보내”라고 말하면 됩니다.
  web.join.welcome: "{name} 님, 어서 오세요"
  web.join.soon: 곧 게임이 시작됩니다.
  web.request.seat: 휴대폰 하나가 {name} 님의 자리에 앉으려고 합니다.
  web.request.table: 기기 하나가 테이블 화면이 되려고 해요. 그 화면에는 비밀이 보여요.
  web.request.had: 이미 {names} 님이 쓰던 기기입니다.
  web.request.agree: 허락
  web.request.refuse: 거절
  web.phone.here: 휴대폰 연결됨
  web.phone.away: 휴대폰 연결 끊김
  web.phone.joined: "{name} 님이 휴대폰으로 들어왔습니다."
  web.phone.free: "{name} 자리 비우기"
  web.phone.other_tables: 다른 테이블 화면 {count}대
  web.phone.dismiss: 모두 내보내기
  web.refused.wrong_code: 코드가 맞지 않습니다. 테이블 화면에서 확인해 주세요.
  web.refused.too_many_tries: 너무 여러 번 시도했습니다. 1분 뒤에 다시 해 주세요.
  web.refused.not_agreed: 허락을 받지 못했습니다. 물어본 뒤 다시 해 주세요.
  web.refused.not_allowed: 이 기기에서는 할 수 없습니다. 페이지를 새로 고쳐 주세요.
  web.refused.no_seat: 그런 자리가 없습니다. 테이블 화면에서 이름을 추가해 주세요.
  web.refused.full: 자리가 다 찼습니다. 먼저 한 명을 빼 주세요.
  web.refused.form: 게임 설정 중 범위를 벗어난 것이 있어요. 다시 골라 주세요.
  web.refused.because: "{detail}"
  # Between games, and coming and going.
  web.yes: 네
  web.no: 아니요
  web.done: 다 봤어요
  web.not_sent: 사회자와 연결이 끊겨 보내지 못했습니다. 잠시 뒤에 다시 해 주세요.
  web.evening.title: 게임을 멈췄습니다
  web.evening.rematch: 한 판 더
  web.evening.play: "{game} 하기"
  web.evening.players: 참가자 바꾸기
  web.evening.set_up: 게임 설정 바꾸기
  web.evening.correct: 점수 고치기
  web.evening.tally: "오늘의 성적: {count}판"
  web.evening.wins: "{count}승"
  web.setup.start_next: 이 게임 시작하기
  web.command.goodbye: 오늘은 그만하기
  web.quit.ask_evening: 오늘은 여기까지 할까요?
  web.quit.another: 끝내고 다른 게임 고르기
  web.missed: "자리를 비운 사이에 {game} 게임이 끝났습니다."
  web.own_total: 내 점수는 {total}점입니다.
  web.scores.yours: "내 점수:"
  web.scores.left: (나감)
  web.dropped.away: "휴대폰 연결 끊김: {names}"
  web.dropped.left: "나감: {names}"
  web.leave.game: 게임에서 나가기
  web.leave.ask: 게임에서 나갈까요? 점수는 남습니다.
  web.leave.yes: 네, 나갈게요
  web.leave.done: 게임에서 나왔습니다
  web.leave.meanwhile: 이번 라운드가 끝날 때까지 내 자리는 대신 진행됩니다. 점수는 표에 남습니다.
  web.leave.back: 돌아왔어요
  web.leave.not_me: "{name} 님이 아니에요"
  web.seating.leaves: "{name} 나가기"
  web.seating.is_back: "{name} 돌아오기"
  web.seating.ask_leave: "{name} 님을 게임에서 뺄까요? 점수는 남습니다."
  web.join.are_you: "{name} 님이 맞나요?"
  web.join.i_am: 네, {name} 맞아요
  web.join.later: 목록에 없다면 테이블 화면에서 추가해 달라고 하세요. 이 게임이 끝나면 직접 적을 수도 있어요.
  web.seat.moved: "{name} 님의 자리가 다른 휴대폰으로 넘어갔습니다."
  web.seat.freed: 테이블에서 {name} 님의 자리를 비웠습니다. 다시 앉을 수 있어요.
  web.seat.removed: "{name} 님은 이제 이 게임에 자리가 없습니다. 점수는 표에 남습니다."
  web.seat.gone: 이 휴대폰은 이제 {name} 님의 자리가 아닙니다. 코드를 입력해 다시 참가하세요.
  web.seat.renamed: "이름이 바뀌었습니다: {old} → {name}"
  web.deal.seen: 다른 사람이 {name} 님의 카드를 봤을 수 있어요.
  web.deal.again: 다시 나누기
  web.deal.keep: 그대로 하기
  web.deal.ask: 카드를 새로 나누고 이번 라운드를 다시 시작할까요?
  web.earphone.lapsed: 이제 비밀을 읽어 드리지 않습니다. 이어폰을 꼈는지 다시 확인해 주세요.
  web.reading.which: 음성 고르기
  web.reading.hosts: 사회자의 음성
  web.reading.may_be_online: 휴대폰에 따라 읽을 내용이 서버로 전송될 수 있습니다. 사회자의 음성은 이 네트워크 밖으로 나가지 않습니다.
