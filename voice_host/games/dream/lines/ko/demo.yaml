# The night that `voice-host demo` plays. Each line is a seat, from the dreamer's 0, and what that player says.
phrases:
  demo.players: [달님, 별님, 구름, 바람]
  demo.words: [코끼리, 자전거, 바나나, 피아노, 눈사람]
  demo.dusk: [1 준비 완료.]
  demo.night: [1 아프리카., 2 동물원., 0 정답은 코끼리., 3 바퀴., 1 자전거., 2 노란색., 3 원숭이.,
               0 정답은 바나나., 1 음악., 2 연주., 0 정답은 바이올린.]
  demo.last_guess: [0 다음 카드.]
  demo.story: [0 코끼리가 바나나를 먹었어요., 0 이야기 끝.]
  demo.review: [2 계속.]

labels:
  demo.intro: 합성 음성 넷이 짧은 하룻밤을 보내고, 사회자는 실제 음성 인식기로 듣습니다.
  demo.says: "  {name}: {text}"
  demo.unheard: 사회자가 합성 음성을 알아듣지 못해서 글자로 입력했습니다.
  demo.no_voice: 시연에는 참가자 목소리가 필요합니다. {trouble}
