# Questions about the rules. A topic's words may stand anywhere in the question; the first topic that fits is answered.
phrases:
  topic.dream.sandman: [샌드맨, 샌드멘, 센드맨]
  topic.dream.boogeyman: [부기맨, 부기멘]
  topic.dream.fairy: [요정]
  topic.dream.story: [이야기, 보너스]
  topic.dream.foul: [위반, 반칙, 금지, 안 되는]
  topic.dream.penalty: [벌점]
  topic.dream.guess: [정답, 맞히, 맞혀, 포기]
  topic.dream.hint: [힌트, 통과]
  topic.dream.dreamer: [술래, 안대]
  topic.dream.piles: [더미, 노란, 파란]
  topic.dream.night: [밤, 몇 분]
  topic.dream.role: [역할]
  topic.dream.winning: [이겨, 이기, 이깁, 우승, 동점, 점수]

lines:
  answer.dream.sandman: 샌드맨은 맞힌 수와 틀린 수가 같기를 바라고, 둘이 같을 때 점수가 가장 높아요.
  answer.dream.boogeyman: 부기맨은 꿈 술래를 헷갈리게 하고, 놓친 단어마다 1점을 받아요.
  answer.dream.fairy: 요정은 꿈 술래를 돕고, 맞힌 단어마다 1점을 받아요.
  answer.dream.story: 아침에 꿈 술래가 맞힌 단어를 모두 넣어 이야기하면 2점을 더 받아요.
  answer.dream.foul: 그 단어나 단어의 일부, 뜻이나 소리가 같은 말, 외국어로 옮긴 말은 힌트로 쓸 수 없어요.
  answer.dream.penalty: 금지된 힌트를 말한 사람은 그 카드를 갖고, 한 장에 1점씩 깎여요.
  answer.dream.guess: 꿈 술래는 단어마다 한 번 "정답 레모네이드"나 "레모네이드인가?"처럼 답하거나, "다음 카드"라고 해서 포기할 수 있어요.
  answer.dream.hint: 시계 방향으로 한 사람씩 한 단어를 말하거나 "통과"라고 해요.
  answer.dream.dreamer: 꿈 술래는 안대를 쓰고 힌트만으로 단어를 맞히며, 맞힐 때마다 1점을 받아요.
  answer.dream.piles: 맞힌 단어는 노란 더미에, 틀리거나 포기한 단어는 파란 더미에 놓아요.
  answer.dream.night: 밤은 따로 정하지 않으면 2분이고, 모두 한 번씩 꿈을 꿔요.
  answer.dream.role: 꿈 술래가 아닌 사람은 돕는 요정, 방해하는 부기맨, 균형을 맞추는 샌드맨 중 하나를 몰래 맡아요.
  answer.dream.winning: 모두 꿈을 꾸고 나면 점수가 가장 높은 사람이 이기고, 동점이면 벌점 카드가 적은 사람이 이겨요.
