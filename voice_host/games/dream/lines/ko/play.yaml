# When I Dream. In each list of phrases the commonest wordings come first; {} is a name or a card word.
phrases:
  # Cues: what follows is the dreamer's guess.
  guess: [정답, 정답은, 정답은요, 정답이요, 제 정답은, 내 정답은, 제 답은, 내 답은, 마지막 정답은]
  # Cues too, but also everyday speech: they count only before a few words.
  short_guess: [답은]
  next_card: [다음 카드, 정답 통과, 다음 단어, 다음 카드로, 정답 패스, 정답은 통과, 정답 포기, 포기할게, 포기합니다]
  # Ends the night, for a table that plays without the clock.
  bell: [밤을 끝내]
  pass: [통과, 패스]
  rule_broken: [규칙 위반, 반칙이야, 반칙입니다, 위반이야, 위반입니다]
  was_fine: [위반 아니야, 위반 아니에요, 위반 아닙니다, 위반 아님, 위반 아냐, 위반이 아니야, 위반이 아닙니다, 위반이 아니에요, 규칙 위반 아니야,
             규칙 위반 아니에요, 규칙 위반 아닙니다, 반칙 아니야, 반칙 아니에요, 괜찮았어]
  was_guess: [방금 건 정답, 방금 거 정답, 방금은 정답, 방금 정답, 방금 건 정답이었어, 방금 건 정답이었습니다, 방금 것은 정답, 정답이었어]
  was_player: ["{:이었어/였어}", "{} 였어", "{}이었어", "{}이였어", "{:이었습니다/였습니다}", "{} 였습니다", "{:이/가} 했어",
               "{:이/가} 말했어", "{}님이었어"]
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
  the_end: [이야기 끝, 이야기 끝났어, 이야기는 끝, 얘기 끝, 이야기 끝났습니다, 꿈 이야기 끝]

lines:
  dream.welcome: [꿈의 대화에 오신 것을 환영합니다!, 반갑습니다. 꿈의 대화를 시작할게요.]
  dream.teach: >-
    돌아가며 한 단어씩 힌트를 주세요. 꿈 술래는 "정답"이라고 한 뒤 단어를 말하세요.
    단어를 포기하려면 "다음 카드"라고 하세요.
  dream.teach_alone: >-
    컴퓨터 참가자들이 힌트를 드리지만, 모두가 같은 편은 아니에요. "정답"이라고 한 뒤 단어를 말하세요.
    단어를 포기하려면 "다음 카드"라고 하세요.
  dream.cue: 답을 말할 때는 먼저 "정답"이라고 하세요.
  dream.ready_alone: 화면에서 눈을 떼고 "준비"라고 하세요.
  dream.nightfall_alone: 밤이 되었습니다.
  dream.out_of_hints: 힌트는 여기까지예요. 답을 말하거나 "다음 카드"라고 하세요.
  dream.mix: >-
    요정 {fairy:#장}, 부기맨 {boogeyman:#장}, 샌드맨 {sandman:#장}을 섞으세요. 트럼프 카드라면 하트가 요정,
    스페이드가 부기맨, 클로버가 샌드맨입니다. 꿈 술래만 빼고 한 장씩 나눠 가지세요.
  dream.deal_again: 역할 카드를 섞어서 다시 나눠 가지세요.
  dream.page: 오늘 밤 단어는 {page}쪽에 있어요. 꿈 술래는 보면 안 돼요!
  dream.number: "{number}번."
  dream.page_and_number: "{page}쪽, {number}번."
  dream.declare: "{name:은/는} 무슨 역할이었나요?"
  dream.help.declare: 요정, 부기맨, 샌드맨 중 하나나 카드의 무늬를 말해 주세요.
  dream.too_many.fairy: 이상하네요. 요정 카드는 {count:#장}뿐이에요.
  dream.too_many.boogeyman: 이상하네요. 부기맨 카드는 {count:#장}뿐이에요.
  dream.too_many.sandman: 이상하네요. 샌드맨 카드는 {count:#장}뿐이에요.
  dream.why.dreamer: "{name:은/는} 꿈 술래라서, 맞힌 카드마다 1점씩 {points}점입니다."
  dream.why.dreamer_bonus: "{name:은/는} 꿈 술래라서, 맞힌 카드 {yellow:#장}에 이야기 보너스 2점을 더해 {points}점입니다."
  dream.why.fairy: "{name:은/는} 요정이라서, 맞힌 카드마다 1점씩 {points}점입니다."
  dream.why.boogeyman: "{name:은/는} 부기맨이라서, 놓친 카드마다 1점씩 {points}점입니다."
  dream.why.sandman_level: "{name:은/는} 샌드맨이고 양쪽이 {yellow:#장}씩 같아서, 2점을 더해 {points}점입니다."
  dream.why.sandman_close: "{name:은/는} 샌드맨이고 {yellow} 대 {blue}, 한 장 차이라서 많은 쪽인 {points}점입니다."
  dream.why.sandman_apart: "{name:은/는} 샌드맨이고 {yellow} 대 {blue}, 차이가 커서 적은 쪽인 {points}점입니다."
  dream.why.penalty: 규칙 위반으로 {count}점이 깎입니다.
  dream.best.first: "{name}, {points}점입니다. 첫 개인 기록이에요."
  dream.best.new: "{name}, {points}점입니다. {best}점을 넘어선 개인 최고 기록이에요!"
  dream.best.stands: "{name}, {points}점입니다. 개인 최고 기록은 {best}점이에요."
  dream.dreamer: ["{night}일째 밤. 꿈 술래는 {name}입니다.", "{night}일째 밤에는 {name:이/가} 꿈을 꿉니다.",
                  "{night}일째 밤. 이번에는 {name:이/가} 꿈꿀 차례예요."]
  dream.look: [역할을 확인하세요. 안대를 쓰면 "준비"라고 말해 주세요., 각자 역할을 보고 안대를 씌워 주세요. 다 되면 "준비"라고 하세요.]
  dream.ask_ready: 안대를 썼으면 "준비"라고 말해 주세요.
  dream.blindfold: 안대를 쓰세요!
  dream.waiting: 기다릴게요. 다시 "준비"라고 해 주세요.
  dream.nightfall: ["밤이 되었습니다. {name}부터 시작하세요.", "좋은 꿈 꾸세요. 첫 힌트는 {name}입니다.", "잘 자요. {name:이/가} 먼저 합니다."]
  dream.typed_hint: "{name}의 힌트, {hint}."
  dream.foul: 규칙 위반! 규칙 위반!
  dream.last_guess: ["시간이 다 됐습니다. 마지막으로 맞혀 볼까요?", "밤이 끝났습니다. 마지막 답이 있나요?"]
  dream.ask_last_guess: '"정답"이라고 한 뒤 단어를 말하거나, "다음 카드"라고 하세요.'
  dream.story: ['아침이 밝았습니다. {name}, 꿈 이야기를 들려주세요. 마치면 "이야기 끝"이라고 하세요.',
                '좋은 아침이에요. {name:은/는} 무슨 꿈을 꿨나요? 마치면 "이야기 끝"이라고 하세요.']
  dream.ask_story: 꿈 이야기를 들려주거나, "이야기 끝"이라고 하세요.
  dream.wake: [안대를 벗으세요!, 일어나세요! 안대를 벗어도 됩니다.]
  dream.yellow: 맞힌 단어는 {words}.
  dream.no_yellow: 이번에는 맞힌 단어가 없네요.
  dream.blue: 놓친 단어는 {words}.
  dream.review: 확인할 것이 {count:#가지} 있어요. 제 판정대로 하려면 "계속"이라고 하세요.
  dream.review.foul: "{word}에서 {name:이/가} 규칙을 어겼습니다. 맞나요?"
  dream.review.doubt: "{word}에서 {name:이/가} {heard:이라고/라고} 했어요. 규칙 위반인가요?"
  dream.review.talk: 누군가 {word:을/를} 말한 것 같아요. 규칙 위반인가요?
  dream.review.guess_right: "{word}의 답을 {heard:으로/로} 들은 것 같아요. 맞았나요?"
  dream.review.guess_wrong: "{word}의 답을 {heard:으로/로} 듣고 틀린 것으로 했어요. 답이 맞았나요?"
  dream.review.guess_unheard: "{word}의 답을 잘 못 들었어요. 맞았나요?"
  dream.review.story: 이야기에 {words:이/가} 나왔나요? 네, 아니요로 답해 주세요.
  dream.review.which: 다른 사람이면 이름과 "였어", 위반이 아니면 "위반 아니야"라고 하세요.
  dream.review.yes_or_no: '"규칙 위반", 또는 "위반 아니야"라고 해 주세요.'
  dream.review.closing: 고칠 것이 있나요?
  dream.now.doubt: "{name:이었군요/였군요}."
  dream.now.yellow: "{word:은/는} 맞힌 것으로 합니다."
  dream.now.blue: "{word:은/는} 놓친 것으로 합니다."
  dream.now.foul: "{word:은/는} {name}의 벌점 카드입니다."
  dream.now.aside: "{word:은/는} 어느 쪽에도 놓지 않습니다."
  dream.now.story_whole: 이야기를 인정합니다.
  dream.now.story_short: 이야기에 빠진 단어가 있는 것으로 합니다.
  dream.withdrawn: 위반을 취소합니다.
  dream.as_guess: 답한 것으로 할게요.
  dream.piles: 맞힌 카드 {yellow:#장}, 놓친 카드 {blue:#장}.
  dream.recalled: [이야기에 단어가 모두 나왔습니다. 2점 추가!, 완벽한 이야기였어요. 보너스 2점!]
  dream.not_recalled: 이야기에서 {words:이/가} 빠졌어요.
  dream.points.dreamer: 꿈 술래 {name:은/는} {points}점.
  dream.points.fairy: "{names:은/는} 요정, {points}점."
  dream.points.boogeyman: "{names:은/는} 부기맨, {points}점."
  dream.points.sandman: "{names:은/는} 샌드맨, {points}점."
  dream.penalty: "{name:은/는} 벌점 카드 {count:#장}."
  dream.tie_break: 동점이므로 벌점 카드가 적은 쪽이 이깁니다.
  dream.cannot_reseat: 자리는 밤이 시작되기 전에 바꿀 수 있어요. 네 명에서 열 명까지, 이름은 서로 달라야 합니다.
  dream.time: "{seconds}초 남았습니다."
  dream.no_clock: 지금은 시간을 재지 않습니다.
  dream.turn: "{name} 차례입니다."
  dream.dreamer_is: 꿈 술래는 {name}입니다.
  dream.rules: >-
    꿈 술래는 한 단어 힌트를 듣고 단어를 맞힙니다. 요정은 맞히기를, 부기맨은 틀리기를, 샌드맨은 둘이 같아지기를 바랍니다.
    그 단어나 단어의 일부, 뜻이나 소리가 같은 말, 외국어로 옮긴 말은 힌트로 쓸 수 없습니다.
    아침에 맞힌 단어를 모두 넣어 이야기하면 꿈 술래가 2점을 더 받습니다.
  dream.help.night: >-
    한 단어로 힌트를 주거나 "통과"라고 하세요. 꿈 술래는 "정답", 또는 "다음 카드"라고 하세요.
    누구나 "규칙 위반", "위반 아니야", "방금 건 정답"이라고 할 수 있어요.
  dream.help.review: >-
    "맞았어", "틀렸어", "위반 아니야", "규칙 위반", 또는 이름과 "였어"로 답하세요.
    다른 카드는 그 단어 뒤에 "맞았어"나 "틀렸어"를 붙이세요. "계속"이라고 하면 점수를 알려 드립니다.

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
  dream.too_few_pages: 그 단어표에는 안 본 쪽이 모자라요. `voice-host words sheet`로 새로 인쇄해 주세요.
  dream.no_hints: 컴퓨터 참가자는 목록에 적힌 힌트를 쓰는데, 이 목록에는 힌트가 없어요. 힌트 열을 넣어 주세요.
  saved.round.dream: "{rounds}밤 중 {round}번째 밤"
