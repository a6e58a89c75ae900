# Playing with the table's own cards, and with a list of its own.
phrases:
  own_cards: [우리 카드, 저희 카드, 실물 카드, 진짜 카드, 카드로, 카드 있, 카드가 있, 카드는 있, 보드게임, 쪽지, 직접 쓸, 직접 적, 직접 만들]
  # With no digits beside it, any of these says that there is no sheet.
  lacking_words: [없, 둘 다, 프린터, 프린트, 인쇄 못, 인쇄 안, 못, 몰라, 모르, 무슨 번호, 무슨 단어표, 잃어버]

lines:
  kitchen.own_cards: >-
    단어나 그림이 있는 카드라면 뭐든 좋고, 쪽지에 단어를 적어도 돼요. 시간과 차례와 점수는 제가 챙길게요. 그렇게 할까요?
  dream.own.how: >-
    단어는 엎어서 쌓아 두세요. 밤이 되면 한 장을 펼치고, 종소리가 날 때마다 다음 장을 펼치세요. 저는 카드를 못 보니까
    반칙은 "규칙 위반"이라고 알려 주세요. 맞았는지는 아침에 여쭤볼게요. 역할 카드도 쪽지로 만들면 돼요.
  brief.dream.own.how: 종소리가 날 때마다 단어를 펼치세요.
  dream.own.card: "{number}번 카드"
  dream.own.review: 답 {count:#개}를 카드 순서대로 확인할게요.
  dream.own.guess: ["{heard}. 맞았나요?"]
  dream.own.cannot_tell: 저는 카드를 못 보니까 네, 아니요로 알려 주세요.
  dream.list_short: 목록에 단어가 {count}개뿐이라 같은 단어가 다시 나올 수 있어요.
  dream.list_other_language: 목록이 한국어가 아닌 것 같아서 단어를 잘 못 알아들을 수 있어요.
  dream.list_ran_out: 목록을 다 써서, 오늘 밤 나온 단어가 다시 나와요.
  dream.list_again: 이제부터는 앞에서 나왔던 단어예요.

labels:
  cli.help.own_cards: 단어 카드를 직접 넘기고, 어느 답이 맞았는지는 아침에 알려 줍니다
  web.dream.deck.unseen: 탁자 위의 우리 카드
  dream.own_cards_alone: 컴퓨터 참가자는 카드를 볼 수 없어서, 직접 준비한 카드로 하려면 두 명이 필요해요. 다른 단어를 골라 주세요.
  dream.own_cards_and_list: 직접 준비한 카드로 할 때는 사회자가 단어를 내지 않아요. 목록이나 단어표는 빼 주세요.
