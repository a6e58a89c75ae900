# The table screen and the phones.
labels:
  web.dream.deck: 단어
  web.dream.deck.full: 전체
  web.dream.deck.children: 어린이용
  web.dream.deck.own: 직접 만든 목록
  web.dream.list_typed: 한 줄에 한 단어씩 입력
  web.dream.list_file: 또는 파일 선택(텍스트, CSV, xlsx)
  web.dream.list_read: 단어 {count}개를 읽었습니다.
  web.dream.list_too_large: 파일이 4MB를 넘습니다. 더 짧은 목록을 골라 주세요.
  web.dream.night_seconds: 밤의 길이
  web.dream.turn_seconds: 차례의 길이
  web.dream.own_turn: 내 차례의 길이
  web.dream.turn_of: "{name} 차례의 길이"
  web.dream.as_the_table: 모두와 같게
  web.dream.nights: 밤의 수
  web.dream.everyone: 한 사람씩
  web.dream.night: "{night}일째 밤"
  web.dream.night_of: "{night}일째 밤 · 총 {nights}일"
  web.dream.dreams: 오늘 밤 꿈 술래는 {name}
  web.dream.you_dream: 오늘 밤은 내가 꿈 술래!
  web.dream.gestures: 밤에는 화면 전체가 버튼이 됩니다. 누르고 답을 말하세요. 밀면 그 단어를 포기합니다.
  web.dream.how_to_guess: 밤에는 “{guess}” 버튼을 누르고 답을 말하세요. 포기하려면 “{next}” 버튼을 누르세요.
  web.dream.look_here: 휴대폰이 없다면, 모두 눈을 돌린 사이에 내 이름을 누르세요.
  web.dream.look_at_phones: 각자 역할을 확인하고 안대를 씌워 주세요.
  web.dream.hold_yours: 누르고 있으면 역할이 보여요
  web.dream.your_role: "내 역할: {role}."
  web.dream.ready: 준비
  web.dream.wait: 잠깐
  web.dream.blindfold: 안대를 쓰세요! {seconds}
  web.dream.new_word: "이번 단어: {word}."
  web.dream.tally: 맞힌 카드 {yellow}장, 놓친 카드 {blue}장.
  web.dream.doubted: "애매한 힌트: {hint}."
  web.dream.your_turn: 내 차례!
  web.dream.turn: "{name} 차례"
  web.dream.listening: 꿈 술래가 답하는 중…
  web.dream.last_guess: 시간 종료. 마지막 답은?
  web.dream.guess: 꿈 술래의 답
  web.dream.my_guess: 정답 말하기
  web.dream.say_it: 지금 말하세요
  web.dream.swipe: 누르고 말하세요. 밀면 포기합니다.
  web.dream.next_card: 다음 카드
  web.dream.pass: 통과
  web.dream.bell: 밤 끝내기
  web.dream.rule_broken: 규칙 위반
  web.dream.was_fine: 위반 아님
  web.dream.was_hint: 힌트를 말한 것
  web.dream.was_guess: 답을 말한 것
  web.dream.was_player: "{name} 님이었어요"
  web.dream.foul_by: "{name}의 규칙 위반"
  web.dream.about_foul: "{name}의 규칙 위반"
  web.dream.about_doubtful: "{name}의 애매한 힌트"
  web.dream.type_hint: 사회자가 대신 말할 힌트
  web.dream.held: 내 차례가 되면 힌트를 말해 드려요.
  web.dream.one_word: 힌트는 한 단어로 써 주세요.
  web.dream.place.yellow: 맞힘
  web.dream.place.blue: 놓침
  web.dream.place.penalty: 벌점
  web.dream.place.aside: 제외
  web.dream.place.unjudged: 판정 중
  web.dream.place.showing: 진행 중
  web.dream.tells: "{name}의 꿈 이야기"
  web.dream.tell_yours: 꿈 이야기를 들려주세요
  web.dream.once_upon: 어젯밤 꿈에…
  web.dream.the_end: 이야기 끝
  web.dream.type_story: 이야기를 입력해도 됩니다
  web.dream.declare: 어떤 역할이었나요?
  web.dream.dawn: 안대를 벗으세요
  web.dream.thinking: 지난밤을 돌아보는 중…
  web.dream.right: 맞았어요
  web.dream.wrong: 틀렸어요
  web.dream.story_whole: 이야기에 다 나왔어요
  web.dream.story_short: 빠진 단어가 있어요
  web.dream.accept: 사회자 판정대로 하기
  web.dream.go_on: 점수 보기
  web.dream.guessed: "답: “{guess}”"
  web.dream.change_hint: 힌트 판정 바꾸기
  web.dream.whose: 위반한 사람
  web.dream.diary: 꿈 일기
  web.dream.dream_of: "{name}의 꿈"
  web.dream.recalled: 맞힌 단어가 이야기에 모두 나왔습니다.
  web.dream.save: 일기 저장하기
  web.dream.no_words: 단어 목록이 비어 있어요. 단어를 입력하거나 파일을 골라 주세요.
  web.dream.deal_cards: 역할 카드를 나누고 안대를 씌워 주세요.
  web.dream.whose_role: 역할 보기
  web.dream.hold_as: "{name} 님만 누르고 보세요"
  web.dream.lapsed: 힌트를 제때 말하지 못해서 입력 칸에 되돌려 놓았어요.
  web.dream.bell_rang: 종이 울렸습니다.
  web.dream.add_to_story: 이야기에 덧붙이기
  # Said to the dreamer, perhaps aloud. The host must take the first for the cue, and the second for nothing.
  web.dream.pressed.guess: 정답은
  web.dream.pressed.next_card: 그 카드는 넘긴 것으로 테이블에 알렸습니다.
