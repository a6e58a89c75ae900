# Asking who is playing. The words that tell a name from talk are in names.txt.
phrases:
  everyone: [이게 다야, 이상입니다, 끝, 이상, 다 했어, 전부야, 이게 전부]
  keep_name: [그대로, 그대로 둬, 그대로 불러, 그대로 쓸래, 그대로 쓸게, 그냥 둬, 내 이름 쓸래, 제 이름 쓸게, 안 바꿀래]
  no_name: [없어, 없습니다, 아무도, 아무도 아니야, 아무도 없어, 새 사람, 추가]
  # Long, common and unlike each other or any phrase. They are on no card.
  nicknames: [대장, 박사, 햇살, 천재, 막내, 행운, 보배, 챔피언, 선배, 희망, 사랑, 기쁨]

lines:
  names.who: 누가 하나요? 나이가 가장 많은 분부터 시계 방향으로 이름을 말해 주세요.
  names.who_aloud: 누가 함께하나요? 나이가 가장 많은 분부터 시계 방향으로, 한 분씩 이름과 오늘 아침에 한 일을 말해 주세요.
  names.first: 나이가 가장 많은 분부터 한 분씩 여쭤볼게요. 첫 번째 분은 이름이 뭐예요? 한 글자씩 말해도 돼요.
  names.next: '{name!p} 다음은 누구예요? 더 없으면 "이게 다야"라고 해 주세요.'
  names.next_of: "{count:#명} 중 {have:#명}을 들었어요. {name!p} 다음은 누구예요?"
  names.next_unnamed: 다음은 누구예요? 더 없으면 "이게 다야"라고 해 주세요.
  names.full: 이 게임은 {count:#명}까지 할 수 있어요.
  names.read_back: "{names!p:이/가} 맞나요?"
  names.which: 어느 분을 {name!p:으로/로} 바꿀까요? 새로 온 분이면 "없어요"라고 해 주세요.
  names.uncaught: "{place}번 자리에 계신 분의 이름을 잘 못 들었어요. 다시 말하거나 한 글자씩 말해 주세요. 아니면 {nickname!p:이라고/라고} 불러도 될까요?"
  names.twice: "{name!p:이/가} 두 번 나왔어요. 두 번째 분을 {nickname!p:이라고/라고} 불러도 될까요? 다른 이름을 말해도 돼요."
  names.clash: '{name!p}의 이름은 "{phrase}"하고 헷갈릴 수 있어요. {nickname!p:이라고/라고} 불러도 될까요? 다른 이름을 말해도 돼요.'
  names.hard: "{name!p}의 이름은 제가 잘 못 알아들을 수 있어요. {nickname!p:이라고/라고} 불러도 될까요? 다른 이름을 말해도 돼요."
  names.computer: "그 이름은 컴퓨터 참가자가 쓰고 있어요. {nickname!p:이라고/라고} 불러도 될까요? 다른 이름을 말해도 돼요."
  names.wrong: "{name!p}의 이름을 다시 말하거나 한 글자씩 말해 주세요. 아니면 {nickname!p:이라고/라고} 부르고, {names!p:으로/로} 시작해도 될까요?"
  names.own_or_keep: 뭐라고 불러 드릴까요? 지금 이름이 좋으면 "그대로"라고 해 주세요.
  names.own_or_drop: 뭐라고 불러 드릴까요? 그런 분이 없으면 "없어요"라고 해 주세요.
  names.kept: 그대로 {name!p:이라고/라고} 부를게요.
  names.dropped: 그 자리는 빼 둘게요. 함께하려면 이름 뒤에 "추가"라고 해 주세요.
  names.how_many: 별명을 써도 돼요. 모두 몇 명인가요?
  names.nicknames: 나이가 가장 많은 분부터 시계 방향으로 {names!p:이라고/라고} 불러도 될까요? 원하는 이름을 말해도 돼요.
