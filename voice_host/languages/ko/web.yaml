# The table screen and the phones.
phrases:
  # After the host's name.
  phones: [휴대폰, 핸드폰, 주소, 주소 알려줘, 접속 주소, 코드 알려줘, 참가 코드, 어떻게 들어가]
  admit: [들여보내, 들여보내 줘, 입장 허락, 허락해, 허락]

lines:
  web.address: 같은 와이파이에서 휴대폰 브라우저로 이 주소를 여세요. {address}.
  web.code: 참가 코드입니다. {code}.
  web.closed: 지금은 이 컴퓨터에서만 열리도록 설정되어 있어서 휴대폰이 들어올 수 없어요.
  web.no_network: 네트워크가 없어서 휴대폰이 들어올 수 없어요. 와이파이나 휴대폰 핫스팟에 연결해 주세요.
  web.asks_for_seat: 휴대폰 하나가 {name}의 자리에 앉으려고 합니다.
  web.asks_for_table: 기기 하나가 테이블 화면이 되려고 합니다. 그 화면에는 비밀이 보여요.
  web.asker_had: 이미 {names:이/가} 쓰던 기기입니다.
  web.ask_consent: 괜찮으면 "{host}, 들여보내"라고 하세요.
  web.admitted: 들어왔습니다.
  web.nobody_waits: 기다리는 사람이 없어요.

labels:
  web.notice.phones: "테이블 화면: {url}  휴대폰: {address}, 코드 {code}"
  web.notice.table: "테이블 화면: {url}"
  web.notice.failed: 테이블 화면과 휴대폰을 쓸 수 없습니다({trouble}). 터미널에서 계속하세요.
  web.spoken.digits: 공 일 이 삼 사 오 육 칠 팔 구
  web.spoken.dot: 점
  web.spoken.colon: 콜론
