# For fresh_wordings.py: what is typed to reach each situation, and a plain way to put each meaning.
en:
  players: [Ann, Bo, Cy, Dee]
  words: [tiger, pizza, umbrella, piano]
  situations:
    dusk: []
    night: [ready, stripes, jungle]
    paused: [ready, "host, pause"]
    solo: [ready]
    foul: [ready, stripes, tiger]
    last_guess: [ready, stripes, end the night]
    story: [ready, my guess is tiger, end the night, next card, I met a tiger in the park]
    dawn_foul: [ready, tiger, end the night, next card, the end]
    dawn_doubt: [ready, I once saw a very big tiger at the zoo, end the night, next card, the end]
    dawn_guess: [ready, my guess is tiger shark, end the night, next card, the end]
    dawn_end: [ready, my guess is tiger, my guess is ladder, end the night, next card, "a tiger, the end"]
    calls: ["1, 20, 35, 100, 70, 85", "2, 50, 60, 90"]
    names: ["host, let's play When I Dream"]
    confirm: ["host, let's play When I Dream", "Ann, Bo, Cy, Dee", "that's everyone"]
    length: []
  meanings:
    ready: ready
    remove_player: host, remove {}
    brief: host, be brief
    rules: host, rules
    next_card: next card
    pass: pass
    rule_broken: rule broken
    pause: host, pause
    resume: host, resume
    repeat: host, repeat
    time: host, time
    who_dreams: host, who is the dreamer?
    scores: host, scores
    whose_turn: host, whose turn
    hints: host, what were the hints so far?
    new_word: host, the dreamer saw the word
    undo: host, undo
    quit: host, quit
    bell: end the night
    louder: host, louder
    quieter: host, quieter
    slower: host, slower
    faster: host, faster
    help: host, help
    rule: host, what does the {} do?
    rule.foul: host, what counts as a foul?
    rule.story: host, how does the story bonus work?
    rule.winning: host, how do you win?
    was_fine: that was fine
    was_guess: that was a guess
    was_player: that was {}
    the_end: the end
    "yes": "yes"
    "no": "no"
    go_on: go on
    card_right: "{} was right"
    card_wrong: "{} was wrong"
    card: "{}"
    named_card: "{} {}"
    draws: how many do I draw
    who_took: who got it
    target: target
    free_space: free space
    cards_left: cards left
    everyone: that's everyone
    night_length: host, make the night {} seconds
ko:
  players: [민수, 지영, 하늘, 철수]
  words: [호랑이, 피자, 우산, 피아노]
  situations:
    dusk: []
    night: [준비, 줄무늬, 정글]
    paused: [준비, 사회자 일시 정지]
    solo: [준비]
    foul: [준비, 줄무늬, 호랑이]
    last_guess: [준비, 줄무늬, 밤을 끝내]
    story: [준비, 정답 호랑이, 밤을 끝내, 다음 카드, 공원에서 호랑이를 만났어]
    dawn_foul: [준비, 호랑이, 밤을 끝내, 다음 카드, 이야기 끝]
    dawn_doubt: [준비, 옛날에 동물원에서 아주 큰 호랑이를 본 적이 있어, 밤을 끝내, 다음 카드, 이야기 끝]
    dawn_guess: [준비, 정답 호랑이 가죽, 밤을 끝내, 다음 카드, 이야기 끝]
    dawn_end: [준비, 정답 호랑이, 정답 사다리, 밤을 끝내, 다음 카드, 호랑이를 만났어. 이야기 끝]
    calls: ["1, 20, 35, 100, 70, 85", "2, 50, 60, 90"]
    names: [사회자 꿈의 대화 하자]
    confirm: [사회자 꿈의 대화 하자, "민수, 지영, 하늘, 철수", 이게 다야]
    length: []
  meanings:
    ready: 준비
    remove_player: 사회자, {} 빼 줘
    brief: 사회자, 짧게 말해
    rules: 사회자, 규칙
    next_card: 다음 카드
    pass: 통과
    rule_broken: 규칙 위반
    pause: 사회자, 일시 정지
    resume: 사회자, 계속
    repeat: 사회자, 다시
    time: 사회자, 시간
    who_dreams: 사회자, 술래가 누구야?
    scores: 사회자, 점수
    whose_turn: 사회자, 누구 차례
    hints: 사회자, 지금까지 나온 힌트 알려 줘
    new_word: 사회자, 술래가 단어를 봤어
    undo: 사회자, 취소
    quit: 사회자, 종료
    bell: 밤을 끝내
    louder: 사회자, 크게
    quieter: 사회자, 작게
    slower: 사회자, 천천히
    faster: 사회자, 빨리
    help: 사회자, 도움말
    rule.sandman: 사회자, 샌드맨은 뭐야?
    rule.boogeyman: 사회자, 부기맨은 뭐야?
    rule.fairy: 사회자, 요정은 뭐야?
    rule.foul: 사회자, 어떤 힌트가 금지야?
    rule.story: 사회자, 이야기 보너스는 뭐야?
    rule.winning: 사회자, 어떻게 하면 이겨?
    was_fine: 위반 아니야
    was_guess: 방금 건 정답
    was_player: "{} 였어"
    the_end: 이야기 끝
    "yes": 네
    "no": 아니요
    go_on: 계속
    card_right: "{} 맞았어"
    card_wrong: "{} 틀렸어"
    card: "{}"
    named_card: "{} {}"
    draws: 몇 장 뽑아
    who_took: 누가 가져가
    target: 목표
    free_space: 자유 공간
    cards_left: 남은 카드
    everyone: 이게 다야
    night_length: 사회자, 밤을 {}초로
