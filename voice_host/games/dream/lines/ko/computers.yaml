# Computer players: what is asked of them, what they say, and the dreams that they tell.
phrases:
  # Anywhere in a request, after the host's name.
  hints_easy: [쉬운 힌트, 힌트 쉽게, 쉽게, 너무 어려워, 너무 어렵, 난이도 쉬움, 난이도 낮춰, 난이도를 낮춰, 쉬움]
  hints_medium: [보통 힌트, 중간 힌트, 난이도 보통, 난이도 중간, 보통 난이도, 중간 난이도, 힌트 보통, 보통으로]
  hints_hard: [어려운 힌트, 힌트 어렵게, 어렵게, 너무 쉬워, 너무 쉽, 난이도 어려움, 난이도 높여, 난이도를 높여, 난이도 올려, 어려움]
  computers_dream_yes: [컴퓨터도 꿈, 컴퓨터가 꿈, 컴퓨터도 술래, 컴퓨터가 술래, 봇도 꿈, 봇이 꿈, 봇도 술래, 봇이 술래,
                        힌트 주고 싶, 힌트를 주고 싶, 내가 힌트, 나도 힌트]
  computers_dream_no: [컴퓨터는 꿈, 컴퓨터는 술래, 봇은 꿈, 봇은 술래, 사람만 꿈, 사람만 술래, 나만 술래, 우리만 술래]
  # Someone who gives hints by ear asks for the word again with one of the first, and none of the second.
  the_word: [단어, 제시어, 낱말, 카드]
  another_word: [새, 다음, 다른, 바꿔, 바꾸, 넘어, 넘겨, 몇]

lines:
  dream.bot.hello.eager: ["{name!p:이에요/예요}. 일단 찍고 볼게요!", "{name!p} 왔어요! 빨리 해요, 빨리!"]
  dream.bot.hello.careful: ["{name!p:이에요/예요}. 거짓말은 안 해요. 거의요.", "{name!p:이에요/예요}. 믿으셔도 돼요. 아마도요."]
  dream.bot.hello.dozy: ["음냐, {name!p:이에요/예요}. 벌써 밤인가요?", "{name!p:이에요/예요}. 제 차례에 깨워 주세요."]
  brief.dream.bot.hello.eager: ""
  brief.dream.bot.hello.careful: ""
  brief.dream.bot.hello.dozy: ""
  dream.offer: 컴퓨터 참가자도 꿈을 꾸게 할까요? 그러면 힌트도 줘 볼 수 있어요.
  dream.computers_dream: 그럼 모두 한 번씩 꿈을 꿔요. 밤은 모두 {count:#번}이에요.
  dream.people_dream: 컴퓨터는 깨어 있을게요. 밤은 모두 {count:#번}이에요.
  kitchen.computers_dream_yes: 컴퓨터 참가자도 꿈을 꿀게요.
  kitchen.computers_dream_no: 컴퓨터 참가자는 힌트만 줄게요.
  kitchen.hints_easy: 컴퓨터 참가자가 쉬운 힌트를 줄게요.
  kitchen.hints_medium: 컴퓨터 참가자가 보통 힌트를 줄게요.
  kitchen.hints_hard: 컴퓨터 참가자가 어려운 힌트를 줄게요.

  dream.bot.teach: "{name!p:은/는} 여러분의 힌트만 들어요. 돌아가며 한 단어씩 말해 주세요."
  dream.bot.teach_alone: >-
    단어는 {name!p} 몰래 제가 알려 드릴게요. 신호음이 나면 한 단어로 힌트를 주거나 "통과"라고 하세요.
    그 단어나, 뜻이나 소리가 같은 말은 안 돼요.
  brief.dream.bot.teach: ""
  brief.dream.bot.teach_alone: ""
  dream.bot.no_model: 단어 모델을 내려받지 못해서 컴퓨터가 덜 잘 맞힐 수 있어요.
  dream.you_are.fairy: 역할은 요정이에요. {name!p:이/가} 맞히도록 도와주세요.
  dream.you_are.boogeyman: 역할은 부기맨이에요. {name!p:이/가} 틀리도록 이끄세요.
  dream.you_are.sandman: 역할은 샌드맨이에요. {name!p:이/가} 맞힌 수와 틀린 수를 같게 만드세요.
  dream.your_word: 이번 단어는 {word:이에요/예요}.
  dream.bot.look: 역할을 확인하고 "준비"라고 하세요.
  dream.bot.ready: 시작하려면 "준비"라고 하세요.
  dream.bot.help: 한 단어로 힌트를 주거나 "통과"라고 하세요. "다음 카드"라고 하면 꿈 술래가 바로 답해요.
  dream.bot.sure: ["정답, {word}!", "알았다! {word}.", "쉽네요. {word}!", "{word:이/가} 틀림없어요."]
  dream.bot.unsure: ["음, 정답은 {word}.", "{word:으로/로} 할게요.", "혹시 {word}?", "{word}인가요?"]
  dream.bot.not_yet: "{name!p:은/는} 힌트가 한 바퀴 돌면 답할 거예요."
  dream.bot.pardon: 방금 건 못 들었어요.
  dream.bot.no_idea: [전혀 모르겠어요., 이건 포기할게요.]
  dream.bot.story: ["아침이 밝았어요. {name!p}, 무슨 꿈을 꿨나요?", "좋은 아침이에요. {name!p}, 꿈 이야기를 들려주세요."]
  dream.no_hints_for_it: 이 단어는 아무도 힌트가 없대요. "다음 카드"라고 하세요.

  # {a}, {b} and {c} are guesses.
  dream.tale.thing: "{word}"
  dream.tale.nothing: [아무 꿈도 안 꿨어요. 참 좋았어요., 전원이 꺼진 것처럼 잤어요.]
  dream.tale.opening: ["꿈에서 {a:과/와} 결혼했어요.", "꿈에서 {a:이/가} 새 부장님이었어요.",
                       "꿈에서 {a:이/가} 제 돈을 안 갚았어요.", "꿈에서 제가 {a:이/가} 됐는데, 지각이었어요.",
                       "꿈에서 {a}한테 헤엄을 가르쳤어요.", "꿈에서 {a:이/가} 저를 졸졸 따라왔어요."]
  dream.tale.1: ["다들 {a} 탓이래요.", "그러자 {a:이/가} 월급을 올려 달래요.", "{a:은/는} 한심하다는 듯 저를 봤어요.",
                 "결국 {a:이/가} 우리를 구했어요."]
  dream.tale.2: ["그러다 {a:이/가} {b}한테 청혼했어요.", "{a:과/와} {b:이/가} 듀엣을 했는데, 둘 다 음치였어요.",
                 "알고 보니 {a:은/는} 변장한 {b:이었어요/였어요}.", "저는 {a:을/를} {b:과/와} 바꿔야 했어요."]
  dream.tale.3: ["{a:이/가} {b:을/를} 쫓다가 {c}에 걸려 넘어졌어요.", "{a:이/가} {b:을/를} {c}한테 반값에 팔았어요.",
                 "{c} 몰래 {a:을/를} {b} 속에 숨겼어요.", "{a:과/와} {b:이/가} {c} 흉을 봤어요.",
                 "{a:이/가} {c:을/를} 간지럽힌 죄로 {b:을/를} 체포했어요.", "점심에는 {a:이/가} {b}에 {c:을/를} 비벼 줬어요."]
  dream.tale.forgot: [뭐가 하나 더 있었는데. 까먹었어요., 제일 재밌는 대목은 기억이 안 나요.]
  dream.tale.ending.eager: [최고의 꿈이었어요!, 또 꾸고 싶어요!]
  dream.tale.ending.careful: ["꽤 논리적인 꿈이었어요.", 정식으로 항의할 생각이에요.]
  dream.tale.ending.dozy: ["이제 다시 자도 돼요?", 오 분만 더 잘게요.]

labels:
  cli.help.computers_dream: 컴퓨터 참가자도 차례대로 꿈 술래를 합니다
  cli.help.difficulty: 꿈의 대화에서 컴퓨터 참가자가 주는 힌트의 난이도
  web.dream.difficulty: 컴퓨터의 힌트
  web.dream.difficulty.easy: 쉬움
  web.dream.difficulty.medium: 보통
  web.dream.difficulty.hard: 어려움
  web.dream.bot.look: 역할을 확인하세요. 안대는 필요 없어요.
  web.dream.bot.hurry: 지금 맞히게 하기
