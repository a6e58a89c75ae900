# When I Dream. In each list of phrases the commonest wordings come first; {} is a name or a card word.
phrases:
  # Cues: what follows is the dreamer's guess.
  guess: [정답, 정답은, 정답은요, 정답이요, 제 정답은, 내 정답은, 제 답은, 내 답은, 마지막 정답은]
  # Cues too, but also everyday speech: they count only before a few words.
  short_guess: [답은]
  next_card: [다음 카드, 정답 통과, 다음 단어, 다음 카드로, 정답 패스, 정답은 통과, 정답 포기, 포기할게, 포기합니다,
              다음, 넘어가, 넘어가자, 넘겨, 스킵]
  # A guess that stops here waits for its word.
  guess_opening: [혹시, 내 생각엔, 내 생각에는, 제 생각엔, 제 생각에는, 혹시 그거, 혹시 이거]
  # Ends the night, for a table that plays without the clock.
  bell: [밤을 끝내]
  pass: [통과, 패스]
  rule_broken: [규칙 위반, 반칙이야, 반칙, 반칙입니다, 위반이야, 위반입니다]
  was_fine: [위반 아니야, 위반 아니에요, 위반 아닙니다, 위반 아님, 위반 아냐, 위반이 아니야, 위반이 아닙니다, 위반이 아니에요, 규칙 위반 아니야,
             규칙 위반 아니에요, 규칙 위반 아닙니다, 반칙 아니야, 반칙 아니에요, 괜찮았어]
  was_guess: [방금 건 정답, 방금 거 정답, 방금은 정답, 방금 정답, 방금 건 정답이었어, 방금 건 정답이었습니다, 방금 것은 정답, 정답이었어]
  was_hint: [방금 건 힌트, 방금 거 힌트, 방금은 힌트, 방금 건 힌트였어, 방금 건 힌트였습니다, 힌트였어, 힌트였습니다]
  was_player: ["{:이었어/였어}", "{} 였어", "{}이었어", "{}이였어", "{:이었습니다/였습니다}", "{} 였습니다", "{:이/가} 했어",
               "{:이/가} 말했어", "{}님이었어", "{}"]
  was_right: [맞았어, 맞았습니다, 맞혔어, 맞췄어, 맞았다]
  was_wrong: [틀렸어, 틀렸습니다, 틀려, 틀렸다]
  card_right: ["{} 맞았어", "{:은/는} 맞았어", "{} 맞았습니다", "{:은/는} 맞았습니다"]
  card_wrong: ["{} 틀렸어", "{:은/는} 틀렸어", "{} 틀렸습니다", "{:은/는} 틀렸습니다"]
  story_whole: [이야기 맞았어, 이야기 다 맞았어, 이야기 맞았습니다]
  story_short: [이야기 틀렸어, 이야기에 빠졌어, 이야기 틀렸습니다]
  # Declaring a real card, by its role or by the suit that stood for it.
  fairy: [요정, 하트]
  boogeyman: [부기맨, 스페이드, 부기멘, 부기만]
  sandman: [샌드맨, 클로버, 클럽, 샌드멘, 센드맨, 크로바]
  # Anywhere in a question, after the host's name.
  explain.dream: [왜, 점수 설명, 어째서, 점수 이유]
  # These are understood from their example wordings. The phrase is for asking "did you mean…?".
  hints: [지금까지 나온 힌트]
  who_dreams: [술래가 누구인지]
  progress: [지금까지 한 단어 수]
  more_time: [시간 추가]
  explain: [점수 설명]
  # After one of these, the rest of a sentence may end the story.
  story_joints: [고, 는데, 어, 요, 다, 지, 그래서]
  # No guess is, or opens with, one of these. It may hold the inner ones.
  little_words: [이, 그, 저, 이거, 그거, 저거, 이건, 그건, 이게, 그게, 혹시, 설마, 아마, 아마도, 그럼, 그러면, 음, 어, 아, 오, 아니, 내, 제, 나, 난,
                 나는, 저는, 전, 너, 우리, 뭐, 왜, 누구, 누가, 좀, 다, 안, 못, 잘, 더, 또, 그냥, 진짜, 정말, 역시, 답, 답은, 정답, 정답은, 힌트,
                 힌트는, 생각, 생각엔, 것, 거, 건, 게, 이번, 지금, 방금]
  inner_words: [아니면]
  # Words that could name a thing, and may follow a guess all the same: "a tiger, I bet".
  closing_words: [아님, 가, 가요, 가자, 각, 간다, 갈게, 갈래, 거야, 거지, 건가, 결정, 고, 구나, 네요, 답인, 도전, 두자, 마자, 맞, 몰라, 밀고, 보네, 보자, 본다, 손목, 승부, 아냐, 아녀, 아닌,
                  아요, 어쩔, 올인, 요, 을, 이건, 이다, 이야, 이요, 이지, 인, 인가, 일까, 재, 제발, 죠, 주세요, 지, 지요, 질러, 찍, 최종, 표, 픽스, 하자,
                  해, 확정]
  # With one of these endings, a lone word may put a guess.
  claiming_endings: [인가, 인가요, 일까, 일까요, 이다, 이야, 이지, 이죠, 이지요, 이네, 이네요, 구나, 구먼, 이냐, 이니, 잖아, 겠네, 겠다,
                     겠지, 인듯, 같아, 맞지, 맞죠, 아니야, 아닌가]
  exclaimed_nouns: [감사, 규칙, 끝, 반칙, 시간, 시작, 정답, 힌트, 짜증, 천재, 소름, 배신자, 사기꾼, 언니, 오빠, 형, 누나, 이, 게, 박수, 생각, 걱정, 긴장]
  denials: [아니야, 아냐, 아니다, 아니에요, 아니네, 아닙니다, 아님, 말고]
  wondering: [혹시, 설마, 그거, 이거]
  # These always put a guess, at the word in place of the star.
  plain_frames: ["답 *", "* 정답", "*인 것 같아", "*인 거 같아", "*인가"]
  the_end: [이야기 끝, 이야기 끝났어, 이야기는 끝, 얘기 끝, 이야기 끝났습니다, 꿈 이야기 끝]

lines:
  dream.welcome: [꿈의 대화에 오신 것을 환영해요!, 반가워요. 꿈의 대화를 시작할게요.]
  dream.teach: >-
    돌아가며 한 단어씩 힌트를 주세요. 꿈 술래는 "정답" 뒤에 단어를 말하거나, "레모네이드인가?" 하고 물어보세요.
    단어를 포기하려면 "다음 카드"라고 하세요.
  dream.teach_voice: >-
    돌아가며 한 단어씩 힌트를 주세요. 꿈 술래는 답을 바로 말하고, 종소리가 안 나면 한 번 더 말하세요.
    단어를 포기하려면 "통과"라고 하세요.
  dream.remind_voice: 답은 바로 말하고, 종소리가 안 나면 한 번 더 말하세요.
  dream.too_alike: '{name!p}, 제 귀에는 {other!p}하고 목소리가 비슷해요. 답을 말할 때는 먼저 "정답"이라고 해 주세요.'
  dream.too_loud: 주변이 시끄러워서 목소리를 가리기 어려워요. 답을 말할 때는 먼저 "정답"이라고 해 주세요.
  dream.good_night: ["안대를 쓰세요! {name!p}, 모두에게 밤 인사를 해 주세요.", "안대를 쓰세요! {name!p}, 잠들기 전에 한마디 해 주세요."]
  dream.voices_later: 다음 밤이 시작되기 전에 여쭤볼게요.
  dream.as_hint: 힌트로 할게요. 그 단어는 어느 쪽에도 놓지 않아요.
  dream.review.unsure: '{word}에서 누군가 {heard:이라고/라고} 했어요. 규칙 위반인가요? 술래의 답이었다면 "방금 건 정답"이라고 하세요.'
  meant.was_hint: 방금 그 말은 답이 아니라 힌트였나요?
  brief.dream.teach_voice: ""
  brief.dream.remind_voice: ""
  brief.dream.good_night: "{name!p}, 밤 인사 해 주세요."
  dream.teach_alone: >-
    컴퓨터 참가자들이 힌트를 드리지만, 모두가 같은 편은 아니에요. 답이 떠오르면 바로 말하고, 포기하려면 "통과"라고 하세요.
  dream.remind: 답을 말할 때는 먼저 "정답"이라고 하세요.
  dream.cue: 답을 말할 때는 먼저 "정답"이라고 하세요.
  dream.cue_alone: 답을 말하거나 "통과"라고 하세요.
  dream.no_hurry: 천천히 하세요. 준비되면 말해 주세요.
  dream.can_do.night: 잘 못 알아들었어요. 멈추기, 남은 시간, 힌트 다시 듣기, 단어 바꾸기가 돼요.
  dream.new_word: 감점 없이 새 단어를 드릴게요.
  dream.more_time: "{seconds}초 더 드릴게요."
  dream.hints: 지금까지 나온 힌트는 {hints:이에요/예요}.
  dream.no_hints_yet: 다시 들려 드릴 힌트가 없어요.
  dream.progress: 지금은 {count:%} 단어예요. 맞았는지는 아침에 알려 드릴게요.
  dream.dreams_next: 다음 꿈 술래는 {name!p:이에요/예요}.
  dream.go_ahead: 말씀하세요.
  dream.is_that_guess: 그게 답인가요?
  dream.was_that_all: 꿈 이야기는 여기까지인가요?
  dream.tell_more: 그럼 계속 들려주세요.
  dream.review.how: 네, 아니요로 답해 주세요. 제 판정대로 하려면 "계속"이라고 하세요.
  dream.review.how_to_correct: 단어를 말하고 맞았는지 틀렸는지 알려 주세요. 없으면 "계속"이라고 하세요.
  meant.bell: 지금 밤을 끝낼까요?
  meant.next_card: 이 단어는 포기할까요?
  meant.new_word: 감점 없이 단어를 바꿀까요?
  meant.was_guess: 방금 그 말은 꿈 술래의 답이었나요?
  meant.was_player: "{name!p:이/가} 한 말인가요?"
  meant.card_right: "{word:을/를} 맞힌 것으로 할까요?"
  meant.card_wrong: "{word:을/를} 놓친 것으로 할까요?"
  meant.was_right: 마지막 답을 맞힌 것으로 할까요?
  meant.was_wrong: 마지막 답을 놓친 것으로 할까요?
  meant.go_on: 점수로 넘어갈까요?
  meant.night_seconds: 밤을 {word}초로 할까요?
  answer.secret_word: 그건 아침까지 비밀이에요.
  answer.secret_role: 역할은 비밀이에요. 각자 화면이나 카드를 보세요.
  answer.restart_night: 밤을 처음부터 다시 할 수는 없지만, 시간을 더 드리거나 단어를 바꿀 수는 있어요.
  # For a table that knows the game. An empty one is left out.
  brief.dream.welcome: ""
  brief.dream.teach: ""
  brief.dream.teach_alone: ""
  brief.dream.remind: ""
  brief.dream.dreamer: 술래는 {name!p:이에요/예요}.
  brief.dream.mix: 요정 {fairy:#장}, 부기맨 {boogeyman:#장}, 샌드맨 {sandman:#장}을 나누세요.
  brief.dream.deal_again: 역할 카드를 나누세요.
  brief.dream.page: "{page}쪽이에요."
  brief.dream.look: '"준비"라고 하세요.'
  brief.dream.ready_alone: '"준비"라고 하세요.'
  brief.dream.nightfall: "{name!p}부터 시작하세요."
  brief.dream.story: "{name!p}, 꿈을 들려주세요."
  brief.dream.review: 확인할 게 {count:#가지} 있어요.
  dream.ready_alone: 화면에서 눈을 떼고 "준비"라고 하세요.
  dream.nightfall_alone: 밤이 되었어요.
  dream.out_of_hints: 힌트는 여기까지예요. 답을 말하거나 "다음 카드"라고 하세요.
  dream.mix: >-
    요정 {fairy:#장}, 부기맨 {boogeyman:#장}, 샌드맨 {sandman:#장}을 섞으세요. 트럼프 카드라면 하트가 요정,
    스페이드가 부기맨, 클로버가 샌드맨이에요. 꿈 술래만 빼고 한 장씩 나눠 가지세요.
  dream.deal_again: 역할 카드를 섞어서 다시 나눠 가지세요.
  dream.page: 오늘 밤 단어는 {page}쪽에 있어요. 꿈 술래는 보면 안 돼요!
  dream.number: "{number}번이에요."
  dream.page_and_number: "{page}쪽 {number}번이에요."
  dream.declare: "{name!p:은/는} 무슨 역할이었나요?"
  dream.help.declare: 요정, 부기맨, 샌드맨 중 하나나 카드의 무늬를 말해 주세요.
  dream.too_many.fairy: 이상하네요. 요정 카드는 {count:#장}뿐이에요.
  dream.too_many.boogeyman: 이상하네요. 부기맨 카드는 {count:#장}뿐이에요.
  dream.too_many.sandman: 이상하네요. 샌드맨 카드는 {count:#장}뿐이에요.
  dream.why.dreamer: "{name!p:은/는} 꿈 술래라서, 맞힌 카드마다 1점씩 {points}점이에요."
  dream.why.dreamer_bonus: "{name!p:은/는} 꿈 술래라서, 맞힌 카드 {yellow:#장}에 이야기 보너스 2점을 더해 {points}점이에요."
  dream.why.fairy: "{name!p:은/는} 요정이라서, 맞힌 카드마다 1점씩 {points}점이에요."
  dream.why.boogeyman: "{name!p:은/는} 부기맨이라서, 놓친 카드마다 1점씩 {points}점이에요."
  dream.why.sandman_level: "{name!p:은/는} 샌드맨이고 양쪽이 똑같이 {yellow:#장이라서/비어서}, 2점을 더해 {points}점이에요."
  dream.why.sandman_close: "{name!p:은/는} 샌드맨이고 {yellow} 대 {blue}, 한 장 차이라서 많은 쪽인 {points}점이에요."
  dream.why.sandman_apart: "{name!p:은/는} 샌드맨이고 {yellow} 대 {blue}, 차이가 커서 적은 쪽인 {points}점이에요."
  dream.why.penalty: 규칙 위반으로 {count}점이 깎여요.
  dream.best.none: "{name!p}, {points}점이에요. 다음엔 잘될 거예요! 쉬운 힌트를 달라고 해도 돼요."
  dream.best.first: "{name!p}, {points}점이에요. 첫 개인 기록이네요."
  dream.best.new: "{name!p}, {points}점이에요. {best}점을 넘어선 개인 최고 기록이에요!"
  dream.best.stands: "{name!p}, {points}점이에요. 개인 최고 기록은 {best}점이에요."
  dream.dreamer: ["{night:%} 밤이에요. 꿈 술래는 {name!p:이에요/예요}.", "{night:%} 밤에는 {name!p:이/가} 꿈을 꿔요.",
                  "{night:%} 밤이에요. 이번에는 {name!p:이/가} 꿈꿀 차례예요."]
  dream.look: [역할을 확인하세요. 안대를 쓰면 "준비"라고 말해 주세요., 각자 역할을 보고 안대를 씌워 주세요. 다 되면 "준비"라고 하세요.]
  dream.ask_ready: 안대를 썼으면 "준비"라고 말해 주세요.
  dream.blindfold: 안대를 쓰세요!
  dream.waiting: 기다릴게요. 다시 "준비"라고 해 주세요.
  dream.nightfall: ["밤이 되었어요. {name!p}부터 시작하세요.", "좋은 꿈 꾸세요. 첫 힌트는 {name!p:이/가} 주세요.", "잘 자요. {name!p:이/가} 먼저 하세요."]
  dream.typed_hint: "{name!p}의 힌트는 {hint:이에요/예요}."
  dream.foul: 규칙 위반! 규칙 위반!
  dream.last_guess: ["시간이 다 됐어요. 마지막으로 맞혀 볼까요?", "밤이 끝났어요. 마지막 답이 있나요?"]
  dream.ask_last_guess: '"정답"이라고 한 뒤 단어를 말하거나, "다음 카드"라고 하세요.'
  dream.story: ['아침이 밝았어요. {name!p}, 꿈 이야기를 들려주세요. 마치면 "이야기 끝"이라고 하세요.',
                '좋은 아침이에요. {name!p:은/는} 무슨 꿈을 꾸셨나요? 마치면 "이야기 끝"이라고 하세요.']
  dream.ask_story: 꿈 이야기를 들려주거나, "이야기 끝"이라고 하세요.
  dream.wake: [안대를 벗으세요!, 일어나세요! 안대를 벗어도 돼요.]
  dream.yellow: 맞힌 단어는 {words:이에요/예요}.
  dream.no_yellow: 이번에는 맞힌 단어가 없네요.
  dream.blue: 놓친 단어는 {words:이에요/예요}.
  dream.review: 확인할 게 {count:#가지} 있어요. 제 판정대로 하려면 "계속"이라고 하세요.
  dream.review.foul: "{word}에서 {name!p:이/가} 규칙을 어겼어요. 맞나요?"
  dream.review.doubt: "{word}에서 {name!p:이/가} {heard:이라고/라고} 했어요. 규칙 위반인가요?"
  dream.review.talk: 누군가 {word:을/를} 말한 것 같아요. 규칙 위반인가요?
  dream.review.guess_right: "{word}의 답을 {heard:으로/로} 들은 것 같아요. 맞았나요?"
  dream.review.guess_wrong: "{word}의 답을 {heard:으로/로} 듣고 틀린 것으로 했어요. 답이 맞았나요?"
  dream.review.guess_unheard: "{word}의 답을 잘 못 들었어요. 맞았나요?"
  dream.review.story: 이야기에 {words:이/가} 나왔나요? 네, 아니요로 답해 주세요.
  dream.review.which: 그럼 누가 한 말인가요? 위반이 아니면 "위반 아니야"라고 하세요.
  dream.review.yes_or_no: '"규칙 위반", 또는 "위반 아니야"라고 해 주세요.'
  dream.review.closing: 고칠 게 있나요?
  dream.now.doubt: "{name!p:이었군요/였군요}."
  dream.now.yellow: "{word:은/는} 맞힌 것으로 할게요."
  dream.now.blue: "{word:은/는} 놓친 것으로 할게요."
  dream.now.foul: "{word:은/는} {name!p}의 벌점 카드예요."
  dream.now.aside: "{word:은/는} 어느 쪽에도 놓지 않을게요."
  dream.now.story_whole: 이야기를 인정할게요.
  dream.now.story_short: 이야기에 빠진 단어가 있는 것으로 할게요.
  dream.withdrawn: 위반을 취소할게요.
  dream.as_guess: 답한 것으로 할게요.
  dream.piles: 맞힌 카드는 {yellow:#장이고/없고}, 놓친 카드는 {blue:#장이에요/없어요}.
  dream.recalled: [이야기에 단어가 모두 나왔어요. 2점을 더 드릴게요!, 완벽한 이야기였어요. 보너스 2점이에요!]
  dream.not_recalled: 이야기에서 {words:이/가} 빠졌어요.
  dream.points.dreamer: 꿈 술래 {name!p:은/는} {points}점이에요.
  dream.points.fairy: 요정이었던 {names!p:은/는} {points}점이에요.
  dream.points.boogeyman: 부기맨이었던 {names!p:은/는} {points}점이에요.
  dream.points.sandman: 샌드맨이었던 {names!p:은/는} {points}점이에요.
  dream.penalty: "{name!p:은/는} 벌점 카드가 {count:#장}이에요."
  dream.tie_break: 동점이라서 벌점 카드가 적은 쪽이 이겨요.
  dream.cannot_reseat: 자리는 밤이 시작되기 전에 바꿀 수 있어요. 네 명에서 열 명까지이고, 이름은 서로 달라야 해요.
  dream.time: "{seconds}초 남았어요."
  dream.no_clock: 지금은 시간을 재지 않아요.
  dream.turn: "{name!p} 차례예요."
  dream.dreamer_is: 꿈 술래는 {name!p:이에요/예요}.
  dream.rules: >-
    꿈 술래는 한 단어 힌트를 듣고 단어를 맞혀요. 요정은 맞히기를, 부기맨은 틀리기를, 샌드맨은 둘이 같아지기를 바라요.
    그 단어나 단어의 일부, 뜻이나 소리가 같은 말, 외국어로 옮긴 말은 힌트로 쓸 수 없어요.
    아침에 맞힌 단어를 모두 넣어 이야기하면 꿈 술래가 2점을 더 받아요.
  dream.help.night: >-
    한 단어로 힌트를 주거나 "통과"라고 하세요. 꿈 술래는 "정답", 또는 "다음 카드"라고 하세요.
    누구나 "규칙 위반", "위반 아니야", "방금 건 정답"이라고 할 수 있어요.
  dream.help.review: >-
    "맞았어", "틀렸어", "위반 아니야", "규칙 위반"이라고 하거나, 누가 한 말인지 알려 주세요.
    다른 카드는 그 단어 뒤에 "맞았어"나 "틀렸어"를 붙이세요. "계속"이라고 하면 점수를 알려 드릴게요.
  dream.left: "{name!p:이/가} 나갔어요. 오늘 밤 그 자리의 힌트는 제가 낼게요."
  dream.review.reopened: 무엇을 고칠까요? 단어를 말하고, 맞았는지 틀렸는지 알려 주세요.
  dream.review.waiting: 천천히 보세요. "계속"이라고 하면 점수를 알려 드릴게요.
  dream.sheet_done: 그 단어표는 다 썼으니, 단어는 화면에 보여 드릴게요.

labels:
  game.dream: 꿈의 대화
  role.dreamer: 꿈 술래
  role.fairy: 요정
  role.boogeyman: 부기맨
  role.sandman: 샌드맨
  aim.dreamer: 단어를 맞히고, 꿈 이야기로 들려주세요.
  aim.fairy: 꿈 술래가 맞히도록 도와주세요.
  aim.boogeyman: 꿈 술래가 틀리도록 이끄세요.
  aim.sandman: 맞힌 수와 틀린 수를 같게 만드세요.
  reason.same_word: 그 단어 자체
  reason.form: 그 단어의 다른 꼴
  reason.meaning: 뜻이 같은 말
  reason.homophone: 소리가 같은 말
  reason.sound: 소리가 비슷한 말
  reason.rhyme: 운이 맞는 말
  reason.translation: 외국어로 옮긴 말
  reason.part: 단어의 일부
  reason.built_on: 그 단어가 들어간 말
  reason.unrelated: 규칙에 어긋나지 않음
  reason.different: 다른 단어
  reason.no_speech: 말소리 없음
  reason.unclear: 또렷이 들리지 않음
  reason.told: 이야기에 나옴
  reason.not_told: 이야기에 나오지 않음
  reason.table_talk: 잡담
  reason.game_phrase: 게임 명령어
  reason.too_early: 카드를 읽기 전에 한 말
  reason.by_table: 참가자들의 판정
  verdict.legal: 허용
  verdict.doubtful: 애매함
  verdict.foul: 규칙 위반
  verdict.right: 맞음
  verdict.wrong: 틀림
  verdict.nothing: 없음
  sheet.title: 꿈의 대화 단어표
  sheet.how: >-
    사회자에게 이 번호를 불러 주세요. 밤마다 사회자가 쪽수를 알려 주고, 단어는 번호로만 부릅니다.
    단어표는 엎어 두었다가 꿈 술래가 안대를 쓴 뒤에 펼치세요.
  sheet.page: "{number}쪽"
  sheet.code: 단어표 번호 {code}
  dream.too_few_pages: 그 단어표에는 안 본 쪽이 모자라요. `{program} words sheet`로 새로 인쇄해 주세요.
  dream.no_hints: 컴퓨터 참가자가 이 목록의 단어에는 아는 힌트가 하나도 없어요. 힌트 열을 넣어 주세요.
  saved.round.dream: "{rounds}밤 중 {round}번째 밤"
