# Dicht dran. In each list of phrases the commonest wordings come first; {} is a name.
phrases:
  my_hand: [내 패, 내 카드, 내 손패, 손패, 제 패, 제 카드, 제 손패, 내 손, 패, 내 패 알려, 내 카드 알려, 손패 알려, 내 패 읽어,
            내 카드 읽어, 내 패 뭐, 내 카드 뭐, 내 패가 뭐, 내 카드가 뭐, 내 패 보여, 내 카드 보여, 가진 카드]
  target: [목표, 목표 카드, 타깃, 타겟, 목표가 뭐, 목표는, 목표 뭐, 목표 알려, 목표 카드가 뭐, 목표 숫자, 표적]
  free_space: [자유 공간, 빈 공간, 빈칸, 빈자리, 안전 구간, 자유 구간, 여유 공간, 빈 구간, 빈 공간은, 빈 공간이 뭐,
               빈 공간 알려, 빈 공간이 어디, 프리 스페이스]
  safe_cards: [안전한 카드, 뭐가 안전, 안전한 건, 안전한 거, 안전한 게 뭐, 안전한 카드는, 안전한 카드 알려, 안전한 카드가 뭐,
               어떤 카드가 안전, 뭐가 안전한가, 뭐가 안전하지, 안전]
  my_chillies: [고추 개수, 고추, 고추 몇 개, 고추 알려, 고추 개수 알려]
  ring: [원, 링, 고리, 원 읽어, 원 알려, 링 알려, 바닥 카드]
  last_turn: [지난 차례, 지난 턴, 방금 어떻게 됐어, 어떻게 됐어]
  who_took: [누가 가져가, 누가 이겼어]
  draws: [몇 장 뽑아, 누가 뽑아]
  cards_left: [남은 카드, 몇 장 남았어, 카드 몇 장, 더미, 덱, 몇 장]
  collections: [모은 카드, 딴 카드, 가져간 카드, 모은 고추]
  another_cycle: [한 판 더, 한판 더, 한 라운드 더, 한 사이클 더, 더 하자]
  end_cycle: [라운드 끝, 라운드 종료, 이번 판 끝]
  that_is_all: [그게 다, 이게 다, 그게 전부, 이게 전부, 끝, 다 말했어]
  no_cards: [없어, 없음, 없습니다, 카드 없어, 카드 없음, 카드가 없어, 하나도 없어, 다 냈어, 빈손]
  # These may stand anywhere among the numbers.
  whose_card: ["{}", "{:은/는}", "{:이/가}", "{}이는", "{}이가", "{}님", "{}님은", "{}씨", "{}씨는", "{}의"]
  play_card: [낼, 냅니다, 낸다, 내기, 내겠, 내 줘, 내줘, 플레이, 선택]
  playing: ["{card} 낼게요"]
  # What follows replaces what was said last.
  correction: [아니, 아니요, 아니오, 아니야, 아뇨, 아냐, 아니다, 아닙니다, 아니에요, 아니고, 아니라, 말고, 정정, 미안, 죄송, 아차, 잠깐]
  # Korean names the wrong number first, so the list above covers it.
  not_card: []
  # The number counts something, and so is not a card.
  counting: [고추, 뽑, 한 장, 두 장, 세 장, 1장, 2장, 3장, 한 개, 두 개, 세 개, 1개, 2개, 3개]
  # Words that do not make a call into table talk.
  card_talk: [나, 저, 내가, 제가, 이번엔, 이번에는, 원은, 링은, 고리는, 시계, 방향으로, 순서대로, 남은, 손패는, 패는, 손에, 카드가,
              카드를, 낸다, 내기, 내자, 내겠습니다, 낼께, 줘, 플레이, 선택, 입니다, 이요, 번, 번이요, 개, 그럼, 자]

lines:
  dicht.welcome: [디히트 드란에 오신 것을 환영해요!, 디히트 드란을 시작할게요!]
  dicht.teach: 목표에 가장 가까운 카드가 목표를 가져가요. 자세한 설명은 "{host}, 규칙"이라고 말해 주세요.
  dicht.cycle: "{cycle:%} 라운드예요."
  dicht.last_cycle: 마지막 라운드예요.
  dicht.lay: 1과 100을 마주 보게 놓고, 양쪽에 두 장씩 펼쳐 원을 만드세요. 카드는 각자 여덟 장씩 받으세요.
  dicht.lay_again: 카드를 섞어 원을 새로 만들고, 여덟 장씩 나눠 주세요.
  dicht.ask_ring: 원의 카드를 1부터 시계 방향으로 읽어 주세요.
  dicht.ring_so_far: "{cards}까지 들었어요. 다음 카드는 뭔가요?"
  dicht.bad_ring: 원은 여섯 장이고, 1과 100이 마주 봐야 해요.
  dicht.ring: 원은 {cards:이에요/예요}.
  dicht.target: 목표는 {target}, 자유 공간은 {low:과/와} {high} 사이예요.
  dicht.target_no_space: 목표는 {target}, 자유 공간은 없어요.
  dicht.pick: 모두 몰래 카드를 골라 주세요.
  dicht.pick_alone: 낼 카드의 숫자를 말해 주세요. "내 패", "목표", "안전한 카드"라고 물어볼 수도 있어요.
  dicht.ask_pick: 목표는 {target:이에요/예요}. 어떤 카드를 내시겠어요?
  dicht.waiting_for: "{names!p:을/를} 기다리고 있어요."
  dicht.call: 다 같이 한 장씩 공개하고, {name!p}부터 차례로 숫자를 불러 주세요.
  dicht.ask_calls: 목표는 {target:이에요/예요}. {name!p}부터 숫자를 불러 주세요.
  dicht.ask_call: "{name!p:은/는} 몇 번인가요?"
  dicht.played: "{name!p:은/는} {card:이에요/예요}."
  dicht.takes: ["{name!p:이/가} {target:을/를} 가져가요.", "{target:은/는} {name!p} 차지예요.", "{name!p:이/가} {target:을/를} 땄어요."]
  dicht.takes_first: "{name!p:이/가} {target:을/를} 가져가고, 그 자리에 {card:을/를} 놓으세요."
  dicht.onto_deck: "{names!p:은/는} 안전하니 카드를 더미 위에 놓으세요."
  dicht.discarded: "{names!p:은/는} 안전하니 카드를 버리세요."
  dicht.missed_first: 나머지 카드는 게임에서 빼 주세요.
  dicht.draws: "{name!p:은/는} {count:#장} 뽑으세요."
  dicht.draws_none: "{name!p:이/가} 뽑을 카드는 남지 않았어요."
  dicht.no_draw: "{names!p:은/는} 뽑지 않아요."
  dicht.took: "{name!p:이/가} {card:으로/로} {target:을/를} 땄어요."
  # A turn, for a table that knows the game.
  dicht.brisk.played: "{cards:이에요/예요}."
  dicht.brisk.takes: "{name!p:이/가} 땄어요."
  dicht.brisk.draws: "{name!p} {count:#장}"
  dicht.brisk.draws_too: "{name!p} {count:#장}"
  dicht.brisk.all_draws: "{draws} 뽑으세요."
  dicht.brisk.target: 목표는 {target}, 자유 공간은 {low}에서 {high:이에요/예요}.
  brief.dicht.welcome: ""
  brief.dicht.teach: ""
  brief.dicht.lay: 원을 만들고 카드를 나누세요.
  brief.dicht.lay_again: 원을 만들고 카드를 나누세요.
  brief.dicht.ask_ring: 원을 읽어 주세요.
  brief.dicht.pick: 카드를 고르세요.
  brief.dicht.pick_alone: ""
  brief.dicht.call: "{name!p}부터 부르세요."
  dicht.can_do: 잘 못 알아들었어요. 목표, 지난 차례, 뽑을 장수, 점수를 알려 드릴 수 있어요.
  meant.end_cycle: 여기서 라운드를 마칠까요?
  meant.no_cards: 남은 카드가 하나도 없나요?
  dicht.drew: 뽑은 카드는 {cards:이에요/예요}.
  dicht.turn_again: 그러면 방금 차례는 이렇게 돼요.
  dicht.hand_empty: "{names!p:이/가} 카드를 다 내서 라운드가 끝났어요."
  dicht.deck_empty: 더미가 떨어져서 라운드가 끝났어요.
  dicht.cut_short: 그러면 라운드를 마칠게요.
  dicht.ask_hand: "{name!p}, 남은 카드 {count:#장을/전부를} 읽어 주세요."
  dicht.hand_so_far: '{name!p}, {cards}까지 들었어요. 나머지를 읽거나 "그게 다야"라고 말해 주세요.'
  dicht.miscount: '{name!p}, 제 계산으로는 카드가 {count:#장인데/없는데} {heard:#장}을 들었어요. 다시 읽거나 "그게 다야"라고 말해 주세요.'
  dicht.holds: "{name!p}의 남은 카드는 {cards:이에요/예요}."
  dicht.holds_none: "{name!p:은/는} 남은 카드가 없어요."
  dicht.ask_chillies: "{card}에는 고추가 몇 개인가요?"
  dicht.chillies: "{card}에는 고추가 {count:#개} 있어요."
  dicht.chilli_count: 고추는 한 개, 두 개, 세 개 중 하나예요.
  dicht.tally: "{name!p:은/는} 딴 고추가 {gained:#개이고/없고}, 손에 남은 고추가 {lost:#개라서/없어서} {points}점이에요."
  dicht.offer: 한 판 더 할까요? 네, 아니요로 답해 주세요.
  dicht.cycle_added: 한 판 더 할게요.
  dicht.cycles_to_come: 아직 다음 라운드가 남아 있어요.
  dicht.doubt: "{card}번 맞나요?"
  dicht.say_again: 카드를 다시 말해 주세요.
  dicht.once_more: 한 번 더 말해 주세요. 하나, 둘, 셋 하는 우리말 숫자도 좋아요.
  dicht.longer_form: 몇 번 카드인가요? "칠 번"처럼 번을 붙여 말해 주세요.
  dicht.in_ring: "{card:은/는} 원에 놓여 있어요."
  dicht.in_collection: "{card:은/는} 이미 누가 가져갔어요."
  dicht.out_of_play: "{card:은/는} 게임에서 빠진 카드예요."
  dicht.twice: "{card:은/는} 이미 들었어요."
  dicht.too_many: 남은 사람보다 숫자가 더 많아요.
  dicht.too_late: 이미 끝난 차례예요. 되돌리려면 "{host}, 취소"라고 말해 주세요.
  dicht.not_in_hand: 그 카드는 손에 없어요.
  dicht.one_card: 낼 카드만 말해 주세요.
  dicht.computer_picks: 컴퓨터는 스스로 골라요.
  dicht.hand: 손에 든 카드는 {cards:이에요/예요}.
  dicht.hand_is_secret: 패는 비밀이에요. 휴대폰이나 노트북으로 확인해 주세요.
  dicht.hand_unknown: 손에 든 카드는 저도 몰라요.
  dicht.safe: 안전한 카드는 {cards:이에요/예요}.
  dicht.none_safe: 자유 공간에 드는 카드가 없어요.
  dicht.with_chillies: 고추가 {count:#개}인 카드는 {cards:이에요/예요}.
  dicht.worth: 고추 {count:#개}짜리예요.
  dicht.ring_from_target: 목표부터 시계 방향으로 {cards:이에요/예요}.
  dicht.no_ring: 지금은 놓인 원이 없어요.
  dicht.no_turn: 아직 아무도 카드를 내지 않았어요.
  dicht.hand_size: "{name!p:은/는} 카드가 {count:#장이에요/없어요}."
  dicht.deck_size: 더미에는 카드가 {count:#장 남았어요/없어요}.
  dicht.collected: 이번 라운드에 딴 고추를 알려 드릴게요.
  dicht.no_clock: 이 게임에는 시간 제한이 없어요. 천천히 하세요.
  dicht.cannot_reseat: >-
    자리는 라운드의 첫 차례 전에만 바꿀 수 있어요. 서로 다른 이름 셋에서 다섯이 필요하고,
    컴퓨터는 실물 카드로는 할 수 없어요.
  dicht.rules: 모두 동시에 카드를 내요. 목표에 가장 가까운 카드가 목표를 가져가고, 그 자리에 놓여요.
  dicht.rules_deck: 목표 양옆의 숫자 사이에 드는 카드는 안전하고, 더미 위로 가요. 그 밖의 카드를 내면 고추 수만큼 새로 뽑아요.
  dicht.rules_discard: 목표 양옆의 숫자 사이에 드는 카드는 안전하고, 그냥 버려요. 그 밖의 카드를 내면 고추 수만큼 새로 뽑아요.
  dicht.rules_score: 누군가의 손이나 더미가 비면, 딴 고추에서 손에 남은 고추를 뺀 만큼 점수를 얻어요.
  dicht.help.ring: 원을 1부터 시계 방향으로 읽어 주세요. 고치려면 "아니" 다음에 맞는 숫자를 말하세요.
  dicht.help.call: >-
    앉은 순서대로, 또는 이름과 함께 숫자를 불러 주세요. 고치려면 "아니" 다음에 맞는 숫자를 말하세요.
    카드가 떨어졌는데 제가 놓쳤다면 "라운드 끝"이라고 하세요. "목표", "바닥 카드", "지난 차례", "남은 카드"를 물어볼 수 있어요.
  dicht.help.pick: >-
    휴대폰이나 노트북에서 카드를 고르세요. 모두 고를 때까지는 바꿀 수 있어요.
    "목표", "바닥 카드", "지난 차례", "남은 카드"를 물어볼 수 있어요.
  dicht.help.alone: >-
    낼 카드의 숫자를 말해 주세요. "내 패", "고추 개수", "목표", "자유 공간", "안전한 카드", "바닥 카드", "지난 차례",
    "남은 카드"를 물어볼 수 있어요.
  dicht.help.hands: 손에 남은 카드를 읽어 주세요. 제가 센 장수가 틀렸으면 끝에 "그게 다야"라고 말하세요.
  dicht.help.chillies: 카드에 그려진 고추의 수를 말해 주세요. 고치려면 "아니" 다음에 맞는 수를 말하세요.
  dicht.help.over: 더 하려면 "한 판 더", 결과를 들으려면 "아니요"라고 말해 주세요.
  dicht.left: "{name!p:이/가} 나갔어요. 이번 판이 끝날 때까지 그 패는 제가 낼게요."
  dicht.left_cards: "{name!p:이/가} 나갔어요. 그 패는 엎어 두고, 차례마다 맨 위 카드를 대신 불러 주세요."
  dicht.reopened: '"32 말고 33"처럼 맞는 카드를 말하거나, 이름과 패 전체를 불러 주세요. 다 되면 "계속"이라고 하세요.'
  dicht.no_such_card: "{card}번 카드는 없어요. 두 장이라면 사이를 띄워 주세요."
  dicht.real_cards: 진짜 카드로 하시나요?

labels:
  game.dicht: 디히트 드란
  dicht.cycle_of: "{cycles}라운드 중 {cycle}라운드"
  dicht.cycle: "{cycle}라운드"
  dicht.target: 목표
  dicht.free_between: 자유 공간은 {low}에서 {high} 사이
  dicht.no_free_space: 자유 공간 없음
  dicht.ring_from_target: "원은 목표부터 시계 방향으로 {cards}."
  dicht.deck: 더미 {count}장
  dicht.seat: "{name}: 손에 {cards}장, 딴 고추 {won}개."
  dicht.now: 지금
  dicht.in_hand: 손패
  dicht.won: 딴 고추
  dicht.total: 총점
  dicht.last_turn: 지난 차례
  dicht.choosing: 고르는 중
  dicht.picked: 골랐음
  dicht.next: 부를 차례
  dicht.counted: 확인함
  dicht.waiting_for: "기다리는 중: {names}."
  dicht.fate.won: "{target} 획득"
  dicht.fate.onto_deck: 안전
  dicht.fate.discarded: 안전
  dicht.fate.missed: "{count}장 뽑음"
  dicht.fate.drew_none: 뽑을 카드 없음
  dicht.hand_of: "{name}의 패"
  dicht.card: "{card}, 고추 {count}개"
  dicht.card_safe: "{card}, 고추 {count}개, 안전"
  dicht.your_pick: "{card}번을 골랐어요. 모두 고를 때까지는 바꿀 수 있어요."
  dicht.how_to_pick: 화살표로 고르거나 숫자를 입력하고 Enter를 누르세요.
  dicht.pass_on: 패를 가렸어요. Enter를 누르고 노트북을 넘겨 주세요.
  dicht.which_card: 손에 있는 카드 한 장의 숫자를 입력해 주세요.
  dicht.no_hand: 사회자가 가지고 있는 패가 없어요.
  dicht.doubt: "{card}번 맞나요?"
  dicht.offer: 한 판 더 할까요?
  dicht.scores: "지금까지의 점수: {scores}."
  dicht.final_scores: "최종 점수: {scores}."
  dicht.winners: "우승: {names}."
  dicht.ring: 원, 시계 방향
  dicht.read_ring: 원의 카드를 읽어 주세요
  dicht.coming: "다음은 {cards}"
  dicht.nth_card: "{count}장 중 {place}번째 카드"
  dicht.tap_to_pick: 낼 카드를 고르세요.
  dicht.safe_cards: "안전한 카드: {cards}."
  dicht.none_safe: 안전한 카드는 없어요.
  dicht.you_drew: "뽑은 카드: {cards}."
  dicht.look: 고르기
  dicht.change: 바꾸기
  dicht.hide: 가리기
  dicht.yes: 네
  dicht.no: 아니요
  dicht.that_is_all: 그게 다예요
  dicht.correction: 고치려면 "아니" 다음에 맞는 숫자를 입력하세요.
  dicht.score_key: 괄호 안은 딴 고추와 손에 남은 고추입니다.
  dicht.wins: "{names} 우승!"
  dicht.share_win: "{names} 공동 우승!"
  dicht.stopped: 게임을 여기서 멈췄어요.
  dicht.keep_scores: 점수 저장
  dicht.another_cycle: 한 판 더
  dicht.finish: 마치기
  dicht.setup.cards: 카드
  dicht.setup.cards.dealt: 사회자가 나눠 주기
  dicht.setup.cards.real: 실물 카드
  dicht.setup.cycles: 라운드 수
  dicht.setup.computer: 컴퓨터 실력
  dicht.setup.computer.easy: 쉬움
  dicht.setup.computer.strong: 어려움
  dicht.setup.chillies: 고추 수
  dicht.setup.chillies.house: 사회자의 표대로
  dicht.setup.chillies.ask: 카드대로 (물어보기)
  dicht.setup.chillies.own: 설정대로
  dicht.setup.discard: 안전한 카드
  dicht.setup.discard.false: 더미 위로
  dicht.setup.discard.true: 버리기
  dicht.deck_title: 디히트 드란 카드
  dicht.deck_how: 두꺼운 종이에 실제 크기로 단면 인쇄한 다음 선을 따라 자르세요. 숫자 밑의 줄이 아래쪽입니다.
  dicht.deck_house: 고추 수는 Voice Host가 정한 것으로, 시판 게임과 다릅니다.
  dicht.deck_own: 고추 수는 설정에 적은 표를 따릅니다.
  terminal.key.hand: 패
  terminal.key.play: 내기
  terminal.key.lower: 작은 수
  terminal.key.higher: 큰 수
  terminal.key.another_cycle: 한 판 더
  terminal.key.that_is_all: 그게 다야
  terminal.takes.card_and_name: 카드 [이름]
  dicht.computer_with_real_cards: 컴퓨터 참가자는 진짜 카드를 들 수 없어요. 컴퓨터를 빼거나 사회자가 카드를 나누게 해 주세요.
  saved.round.dicht: "{rounds}라운드 중 {round}라운드"
  dicht.look_away: 다른 사람은 모두 눈을 돌려 주세요.
  dicht.has_picked: "{name} 님이 골랐습니다."
  dicht.correct_hand: '"32 말고 33"처럼 맞는 카드를 적거나, 이름과 패 전체를 적으세요.'
  dicht.to_scores: 점수 보기
