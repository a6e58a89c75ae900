# The first start at a terminal. Its checks are worded in doctor.yaml.
lines:
  first.greeting: 안녕하세요! 저는 사회자예요. 아무 말이나 해 보세요. 그대로 들려드릴게요.

labels:
  first.welcome: 반가워요. 처음 실행이라서 목소리와 마이크를 점검할게요. 소리를 켜 주세요.
  first.again: 문제를 고친 뒤 다시 해 볼까요? 그냥 넘어가도 키보드로 게임할 수 있어요.
  first.download: 말을 알아들으려면 {size} MB를 한 번 내려받아야 해요. 중간에 끊겨도 이어서 받아요.
  first.doctor: "`{program} doctor` 명령으로 언제든 다시 점검할 수 있어요."
  first.demo: 먼저 2분짜리 시범 게임을 볼까요? Ctrl-C를 누르면 시범이 끝나요.
