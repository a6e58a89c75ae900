# The Korean deck. Its words and all of their lists are model-labelled.
#
#   word         what the card shows
#   easy         true if a six-year-old knows the word; left out otherwise
#   synonyms     words of the same meaning: right as a guess, a foul as a hint.
#                Never associations, kinds or broader classes
#   translations the English word, in Latin letters and as a Korean recogniser writes it
#   hints        legal one-word hints, best first
#   misleading   legal one-word hints that lead to a neighbouring wrong answer
#
# Save as UTF-8 with composed Hangul (NFC). Quote anything that YAML would not read
# as text, such as no, on, yes, null or a number.

format: 1
language: ko
cards:
  # Land animals
  - word: 고양이
    easy: true
    synonyms: [야옹이, 괭이]
    translations: [cat, 캣, 캐트]
    hints: [생선, 집사, 수염, 발톱, 골골송, 츄르, 반려동물]
    misleading: [산책, 목줄, 줄무늬]
  - word: 강아지
    easy: true
    synonyms: [개, 멍멍이]
    translations: [puppy, dog, 퍼피, 도그, 독]
    hints: [산책, 목줄, 뼈다귀, 꼬리, 충성, 푸들, 사료]
    misleading: [집사, 보름달, 쳇바퀴]
  - word: 토끼
    easy: true
    synonyms: []
    translations: [rabbit, bunny, 래빗, 버니]
    hints: [당근, 깡충깡충, 앞니, 거북이, 용궁, 방아, 귀]
    misleading: [도토리, 호주, 쳇바퀴]
  - word: 호랑이
    easy: true
    synonyms: [범]
    translations: [tiger, 타이거]
    hints: [줄무늬, 어흥, 곶감, 맹수, 백두산, 단군, 시베리아]
    misleading: [갈기, 초원, 점박이]
  - word: 사자
    easy: true
    synonyms: []
    translations: [lion, 라이언, 라이온]
    hints: [갈기, 맹수, 초원, 아프리카, 으르렁, 심바, 포효]
    misleading: [줄무늬, 곶감, 점박이]
  - word: 코끼리
    easy: true
    synonyms: []
    translations: [elephant, 엘리펀트, 엘레펀트]
    hints: [상아, 덩치, 태국, 아프리카, 덤보, 회색, 매머드]
    misleading: [뿔, 진흙, 입]
  - word: 기린
    easy: true
    synonyms: []
    translations: [giraffe, 지라프]
    hints: [목, 키다리, 아프리카, 얼룩무늬, 초원, 나뭇잎, 동물원]
    misleading: [줄무늬, 사막, 깃털]
  - word: 원숭이
    easy: true
    synonyms: [잔나비]
    translations: [monkey, 몽키, 멍키]
    hints: [바나나, 엉덩이, 손오공, 흉내, 나무, 재주, 정글]
    misleading: [킹콩, 도토리, 유칼립투스]
  - word: 돼지
    easy: true
    synonyms: [꿀꿀이]
    translations: [pig, 피그, 픽]
    hints: [삼겹살, 저금통, 족발, 분홍, 들창코, 복권, 고사]
    misleading: [우유, 목장, 양털]
  - word: 다람쥐
    easy: true
    synonyms: []
    translations: [chipmunk, squirrel, 칩멍크, 스쿼럴]
    hints: [도토리, 쳇바퀴, 볼, 줄무늬, 나무, 꼬리, 알밤]
    misleading: [치즈, 해바라기, 가시]
  - word: 곰
    easy: true
    synonyms: []
    translations: [bear, 베어]
    hints: [겨울잠, 마늘, 웅녀, 꿀, 지리산, 미련, 연어]
    misleading: [대나무, 줄무늬, 갈기]
  - word: 여우
    easy: true
    synonyms: []
    translations: [fox, 폭스]
    hints: [꼬리, 구미호, 교활, 꾀, 어린왕자, 두루미, 둔갑]
    misleading: [보름달, 무리, 라면]
  - word: 늑대
    synonyms: [이리]
    translations: [wolf, 울프]
    hints: [보름달, 양치기, 무리, 울음, 송곳니, 빨간모자, 맹수]
    misleading: [구미호, 목줄, 둔갑]
  - word: 사슴
    easy: true
    synonyms: []
    translations: [deer, 디어]
    hints: [뿔, 녹용, 루돌프, 나무꾼, 밤비, 숲, 눈망울]
    misleading: [수염, 목장, 갈기]
  - word: 낙타
    synonyms: [약대]
    translations: [camel, 카멜, 캐멀]
    hints: [사막, 혹, 오아시스, 이집트, 상인, 바늘구멍, 모래]
    misleading: [선인장, 안데스, 경마]
  - word: 얼룩말
    easy: true
    synonyms: []
    translations: [zebra, 지브라, 제브라]
    hints: [줄무늬, 흑백, 아프리카, 초원, 횡단보도, 발굽, 사바나]
    misleading: [우유, 대나무, 경마]
  - word: 하마
    easy: true
    synonyms: []
    translations: [hippo, hippopotamus, 히포]
    hints: [입, 하품, 아프리카, 뚱뚱, 진흙, 제습제, 강물]
    misleading: [뿔, 상아, 가죽]
  - word: 판다
    easy: true
    synonyms: [팬더, 판다곰, 팬더곰]
    translations: [panda]
    hints: [대나무, 중국, 흑백, 푸바오, 쿵후, 다크서클, 쓰촨]
    misleading: [유칼립투스, 남극, 꿀]
  - word: 캥거루
    synonyms: []
    translations: [kangaroo]
    hints: [주머니, 호주, 점프, 권투, 새끼, 뒷다리, 껑충껑충]
    misleading: [유칼립투스, 당근, 타조]
  - word: 고슴도치
    synonyms: []
    translations: [hedgehog, 헤지호그]
    hints: [가시, 밤송이, 뾰족, 따갑다, 소닉, 웅크리다, 야행성]
    misleading: [선인장, 성게, 땅굴]
  - word: 두더지
    synonyms: []
    translations: [mole, 몰]
    hints: [땅굴, 망치, 오락실, 흙, 지하, 시력, 앞발]
    misleading: [지렁이, 치즈, 여왕]
  - word: 박쥐
    synonyms: []
    translations: [bat, 배트, 뱃]
    hints: [동굴, 거꾸로, 초음파, 흡혈, 야행성, 날개, 드라큘라]
    misleading: [부엉부엉, 치즈, 마늘]
  - word: 염소
    easy: true
    synonyms: []
    translations: [goat, 고트]
    hints: [수염, 뿔, 음매, 종이, 절벽, 풀, 가축]
    misleading: [양털, 녹용, 외양간]
  - word: 젖소
    easy: true
    synonyms: [얼룩소]
    translations: [cow, dairy cow, 카우]
    hints: [우유, 목장, 음매, 치즈, 대관령, 되새김질, 송아지]
    misleading: [쟁기, 수염, 양털]
  - word: 당나귀
    synonyms: [나귀]
    translations: [donkey, 동키, 덩키]
    hints: [임금님, 짐, 귀, 노새, 슈렉, 브레멘, 고집]
    misleading: [경마, 사막, 갈기]
  - word: 너구리
    synonyms: []
    translations: [raccoon dog, raccoon, 라쿤]
    hints: [라면, 다시마, 능청, 야행성, 오소리, 꼬리, 보노보노]
    misleading: [구미호, 방귀, 댐]
  - word: 햄스터
    synonyms: []
    translations: [hamster]
    hints: [쳇바퀴, 해바라기, 볼, 톱밥, 반려동물, 설치류, 케이지]
    misleading: [도토리, 치즈, 당근]
  - word: 공룡
    easy: true
    synonyms: []
    translations: [dinosaur, 다이너소어, 다이노소어]
    hints: [화석, 멸종, 쥐라기, 티라노, 둘리, 운석, 발자국]
    misleading: [여의주, 매머드, 늪]
  - word: 악어
    easy: true
    synonyms: []
    translations: [crocodile, alligator, 크로커다일, 앨리게이터]
    hints: [늪, 이빨, 가죽, 파충류, 눈물, 나일강, 정글]
    misleading: [지느러미, 등딱지, 하품]
  - word: 거북이
    easy: true
    synonyms: [거북]
    translations: [turtle, tortoise, 터틀]
    hints: [등딱지, 느림보, 토끼, 장수, 엉금엉금, 이순신, 경주]
    misleading: [더듬이, 집게, 늪]
  - word: 개구리
    easy: true
    synonyms: []
    translations: [frog, 프로그, 프록]
    hints: [올챙이, 우물, 연못, 폴짝, 경칩, 뒷다리, 양서류]
    misleading: [헌집, 메뚜기, 허물]
  - word: 뱀
    easy: true
    synonyms: []
    translations: [snake, 스네이크]
    hints: [독, 허물, 혀, 똬리, 코브라, 파충류, 꿈틀꿈틀]
    misleading: [낚시, 여의주, 미끌미끌]
  - word: 카멜레온
    synonyms: []
    translations: [chameleon]
    hints: [보호색, 변신, 혀, 파충류, 위장, 색깔, 눈알]
    misleading: [먹물, 연못, 꼬리]

  # Birds
  - word: 고니
    synonyms: [백조]
    translations: [swan, 스완]
    hints: [호수, 발레, 우아함, 하양, 철새, 차이콥스키, 안데르센]
    misleading: [꽥꽥, 종이접기, 홍학]
  - word: 병아리
    easy: true
    synonyms: [삐약이]
    translations: [chick, 칙]
    hints: [노랑, 암탉, 부화, 모이, 솜털, 유치원, 달걀]
    misleading: [꽥꽥, 볏, 개나리]
  - word: 오리
    easy: true
    synonyms: [꽥꽥이]
    translations: [duck, 덕]
    hints: [물갈퀴, 뒤뚱뒤뚱, 훈제, 연못, 부리, 도널드, 패딩]
    misleading: [남극, 발레, 볏]
  - word: 펭귄
    easy: true
    synonyms: []
    translations: [penguin]
    hints: [남극, 뒤뚱뒤뚱, 뽀로로, 턱시도, 황제, 얼음, 날개]
    misleading: [북극, 꽥꽥, 물개]
  - word: 참새
    easy: true
    synonyms: []
    translations: [sparrow, 스패로, 스패로우]
    hints: [짹짹, 방앗간, 전깃줄, 허수아비, 갈색, 포수, 좁쌀]
    misleading: [흥부, 평화, 설날]
  - word: 까치
    synonyms: []
    translations: [magpie, 맥파이]
    hints: [설날, 손님, 오작교, 길조, 둥지, 은혜, 깍깍]
    misleading: [흥부, 흉조, 짹짹]
  - word: 제비
    synonyms: []
    translations: [swallow, 스왈로, 스왈로우]
    hints: [흥부, 박씨, 강남, 처마, 철새, 봄, 연미복]
    misleading: [설날, 방앗간, 평화]
  - word: 비둘기
    synonyms: []
    translations: [pigeon, dove, 피전, 피죤, 도브]
    hints: [평화, 공원, 구구, 편지, 마술, 광장, 모이]
    misleading: [새우깡, 방앗간, 흉조]
  - word: 독수리
    synonyms: []
    translations: [eagle, 이글]
    hints: [맹금류, 발톱, 미국, 사냥, 날개, 부리, 오형제]
    misleading: [야행성, 새우깡, 흉조]
  - word: 부엉이
    easy: true
    synonyms: [부엉새]
    translations: [owl, 아울]
    hints: [밤, 야행성, 지혜, 눈, 해리포터, 사냥, 깃털]
    misleading: [동굴, 초음파, 대머리]
  - word: 앵무새
    synonyms: [앵무]
    translations: [parrot, 패럿, 패롯]
    hints: [흉내, 따라하기, 해적, 깃털, 말, 알록달록, 부리]
    misleading: [꽁지, 바나나, 메아리]
  - word: 갈매기
    synonyms: []
    translations: [seagull, gull, 시걸]
    hints: [바다, 새우깡, 부산, 끼룩끼룩, 항구, 유람선, 날개]
    misleading: [공원, 남극, 평화]
  - word: 타조
    synonyms: []
    translations: [ostrich, 오스트리치]
    hints: [달리기, 알, 아프리카, 깃털, 목, 날개, 조류]
    misleading: [남극, 주머니, 얼룩무늬]
  - word: 딱따구리
    synonyms: []
    translations: [woodpecker, 우드페커]
    hints: [나무, 부리, 구멍, 쪼다, 벌레, 숲, 드릴]
    misleading: [시계, 도토리, 맴맴]

  # Sea life
  - word: 고래
    easy: true
    synonyms: []
    translations: [whale, 웨일]
    hints: [바다, 분수, 포유류, 새우, 울산, 피노키오, 거대]
    misleading: [이빨, 죠스, 먹물]
  - word: 상어
    easy: true
    synonyms: []
    translations: [shark, 샤크]
    hints: [죠스, 이빨, 지느러미, 바다, 뚜루루, 포식자, 작살]
    misleading: [분수, 늪, 초음파]
  - word: 문어
    easy: true
    synonyms: []
    translations: [octopus, 옥토퍼스]
    hints: [여덟, 빨판, 먹물, 대머리, 다코야키, 숙회, 바다]
    misleading: [땅콩, 울릉도, 독침]
  - word: 오징어
    easy: true
    synonyms: []
    translations: [squid, 스퀴드]
    hints: [먹물, 울릉도, 땅콩, 다리, 게임, 빨판, 버터구이]
    misleading: [여덟, 대머리, 갯벌]
  - word: 새우
    synonyms: []
    translations: [shrimp, prawn, 슈림프, 쉬림프]
    hints: [튀김, 수염, 고래, 소금구이, 젓갈, 껍질, 칵테일]
    misleading: [집게, 옆걸음, 먹물]
  - word: 꽃게
    easy: true
    synonyms: []
    translations: [blue crab, crab, 크랩]
    hints: [집게, 옆걸음, 간장, 등딱지, 연평도, 찜, 밥도둑]
    misleading: [수염, 도랑, 진주]
  - word: 조개
    easy: true
    synonyms: []
    translations: [clam, shellfish, 클램]
    hints: [진주, 껍데기, 갯벌, 해감, 칼국수, 구이, 바지락]
    misleading: [집게, 더듬이, 빨판]
  - word: 해파리
    synonyms: []
    translations: [jellyfish, 젤리피시, 젤리피쉬]
    hints: [촉수, 투명, 독침, 냉채, 흐물흐물, 바다, 쏘이다]
    misleading: [먹물, 빨판, 별]
  - word: 불가사리
    synonyms: []
    translations: [starfish, 스타피시, 스타피쉬]
    hints: [별, 바다, 다섯, 재생, 뚱이, 갯벌, 오각형]
    misleading: [촉수, 가시, 진주]
  - word: 금붕어
    synonyms: []
    translations: [goldfish, 골드피시, 골드피쉬]
    hints: [어항, 뻐끔뻐끔, 주황, 기억력, 지느러미, 수족관, 먹이]
    misleading: [팥, 낚시, 니모]
  - word: 고등어
    synonyms: []
    translations: [mackerel, 매커럴]
    hints: [생선, 자반, 안동, 구이, 조림, 비린내, 노르웨이]
    misleading: [은빛, 통조림, 영광]
  - word: 멸치
    synonyms: [며루치]
    translations: [anchovy, 앤초비, 안초비]
    hints: [칼슘, 육수, 볶음, 남해, 생선, 액젓, 반찬]
    misleading: [다시마, 자반, 수염]

  # Small creatures
  - word: 나비
    easy: true
    synonyms: []
    translations: [butterfly, 버터플라이]
    hints: [번데기, 꽃, 날개, 애벌레, 팔랑팔랑, 더듬이, 함평]
    misleading: [침, 고추, 가로등]
  - word: 개미
    easy: true
    synonyms: []
    translations: [ant, 앤트]
    hints: [베짱이, 여왕, 부지런, 허리, 행렬, 곤충, 페로몬]
    misleading: [꿀, 침, 그물]
  - word: 꿀벌
    easy: true
    synonyms: [벌]
    translations: [bee, honeybee, 비, 허니비]
    hints: [침, 윙윙, 여왕, 육각형, 꽃가루, 양봉, 줄무늬]
    misleading: [베짱이, 번데기, 피]
  - word: 거미
    easy: true
    synonyms: []
    translations: [spider, 스파이더]
    hints: [그물, 여덟, 타란툴라, 독, 실, 먹잇감, 다리]
    misleading: [여왕, 빨판, 전갈]
  - word: 모기
    easy: true
    synonyms: []
    translations: [mosquito, 모스키토]
    hints: [피, 여름, 가렵다, 앵앵, 물리다, 방충망, 말라리아]
    misleading: [꿀, 쓰레기, 맴맴]
  - word: 매미
    synonyms: []
    translations: [cicada, 시카다, 시케이다]
    hints: [맴맴, 여름, 허물, 나무, 울음, 굼벵이, 소음]
    misleading: [가을, 피, 귀뚤귀뚤]
  - word: 잠자리
    easy: true
    synonyms: []
    translations: [dragonfly, 드래곤플라이]
    hints: [가을, 고추, 날개, 헬리콥터, 곤충, 채집, 겹눈]
    misleading: [번데기, 맴맴, 폴짝]
  - word: 달팽이
    easy: true
    synonyms: []
    translations: [snail, 스네일]
    hints: [느림보, 껍데기, 더듬이, 점액, 상추, 나선, 프랑스]
    misleading: [등딱지, 낚시, 갯벌]
  - word: 지렁이
    easy: true
    synonyms: []
    translations: [earthworm, worm, 웜]
    hints: [꿈틀꿈틀, 흙, 미끼, 비, 낚시, 밟다, 젤리]
    misleading: [허물, 더듬이, 독]
  - word: 무당벌레
    easy: true
    synonyms: []
    translations: [ladybug, ladybird, 레이디버그]
    hints: [점박이, 빨강, 진딧물, 곤충, 동그라미, 칠성, 날개]
    misleading: [뿔, 불빛, 더듬이]
  - word: 메뚜기
    synonyms: []
    translations: [grasshopper, locust, 그래스호퍼]
    hints: [논, 폴짝, 유재석, 곤충, 떼, 한철, 뒷다리]
    misleading: [올챙이, 낫, 맴맴]

  # Fruit and vegetables
  - word: 포도
    easy: true
    synonyms: []
    translations: [grape, grapes, 그레이프]
    hints: [송이, 보라, 와인, 알맹이, 넝쿨, 거봉, 영동]
    misleading: [블루베리, 자두, 맥주]
  - word: 사과
    easy: true
    synonyms: []
    translations: [apple, 애플]
    hints: [백설공주, 뉴턴, 빨강, 아이폰, 과수원, 청송, 아삭아삭]
    misleading: [나주, 케첩, 털]
  - word: 바나나
    easy: true
    synonyms: []
    translations: [banana]
    hints: [원숭이, 노랑, 껍질, 길쭉, 열대, 필리핀, 미끄러지다]
    misleading: [성주, 하모니카, 시큼]
  - word: 딸기
    easy: true
    synonyms: []
    translations: [strawberry, 스트로베리]
    hints: [빨강, 잼, 씨, 논산, 생크림, 비닐하우스, 꼭지]
    misleading: [케첩, 앵두, 보라]
  - word: 수박
    easy: true
    synonyms: []
    translations: [watermelon, 워터멜론]
    hints: [여름, 줄무늬, 화채, 씨, 원두막, 서리, 고창]
    misleading: [성주, 핼러윈, 그물]
  - word: 참외
    synonyms: []
    translations: [korean melon, oriental melon, 코리안 멜론]
    hints: [성주, 노랑, 여름, 씨, 배꼽, 원두막, 아삭아삭]
    misleading: [화채, 원숭이, 피클]
  - word: 복숭아
    easy: true
    synonyms: []
    translations: [peach, 피치]
    hints: [털, 분홍, 엉덩이, 통조림, 황도, 천도, 알레르기]
    misleading: [뉴턴, 곶감, 뉴질랜드]
  - word: 귤
    easy: true
    synonyms: [감귤, 밀감]
    translations: [tangerine, mandarin, 탠저린, 만다린]
    hints: [제주도, 겨울, 주황, 껍질, 새콤달콤, 비타민, 까다]
    misleading: [곶감, 캘리포니아, 노랑]
  - word: 레몬
    synonyms: []
    translations: [lemon]
    hints: [시다, 노랑, 에이드, 비타민, 즙, 상큼, 홍차]
    misleading: [제주도, 식초, 원숭이]
  - word: 파인애플
    synonyms: []
    translations: [pineapple]
    hints: [하와이, 열대, 통조림, 피자, 노랑, 뾰족, 스펀지밥]
    misleading: [야자수, 원숭이, 망고]
  - word: 토마토
    easy: true
    synonyms: []
    translations: [tomato, 토메이토]
    hints: [케첩, 빨강, 파스타, 방울, 주스, 채소, 스페인]
    misleading: [뉴턴, 잼, 피망]
  - word: 당근
    easy: true
    synonyms: [홍당무]
    translations: [carrot, 캐럿, 캐롯]
    hints: [토끼, 주황, 채찍, 뿌리, 중고, 채소, 시력]
    misleading: [깍두기, 피클, 군것질]
  - word: 감자
    easy: true
    synonyms: []
    translations: [potato, 포테이토]
    hints: [강원도, 튀김, 싹, 녹말, 옹심이, 뿌리, 칩]
    misleading: [맛탕, 눈물, 깍두기]
  - word: 고구마
    easy: true
    synonyms: []
    translations: [sweet potato, 스위트 포테이토]
    hints: [맛탕, 답답, 겨울, 동치미, 자주색, 해남, 방귀]
    misleading: [강원도, 옹심이, 알밤]
  - word: 옥수수
    easy: true
    synonyms: [강냉이]
    translations: [corn, maize, 콘]
    hints: [알갱이, 수염, 하모니카, 노랑, 강원도, 뻥튀기, 통조림]
    misleading: [녹말, 이삭, 원숭이]
  - word: 양파
    synonyms: []
    translations: [onion, 어니언]
    hints: [눈물, 껍질, 겹겹이, 춘장, 맵다, 무안, 링]
    misleading: [단군, 드라큘라, 뿌리]
  - word: 마늘
    synonyms: []
    translations: [garlic, 갈릭]
    hints: [단군, 드라큘라, 냄새, 의성, 쑥, 다지다, 양념]
    misleading: [눈물, 생강, 청양]
  - word: 고추
    synonyms: []
    translations: [chili, chilli, 칠리]
    hints: [맵다, 청양, 빨강, 캡사이신, 태양초, 쌈장, 양념]
    misleading: [드라큘라, 피망, 눈물]
  - word: 오이
    easy: true
    synonyms: []
    translations: [cucumber, 큐컴버]
    hints: [피클, 마사지, 소박이, 초록, 냉국, 아삭아삭, 길쭉]
    misleading: [보라, 핼러윈, 토끼]
  - word: 호박
    easy: true
    synonyms: []
    translations: [pumpkin, 펌킨, 펌프킨]
    hints: [핼러윈, 신데렐라, 죽, 넝쿨, 엿, 마차, 주황]
    misleading: [화채, 피클, 보라]
  - word: 배추
    synonyms: []
    translations: [napa cabbage, cabbage, 캐비지]
    hints: [김장, 포기, 겉절이, 고랭지, 절이다, 우거지, 잎]
    misleading: [깍두기, 삼겹살, 뽀빠이]
  - word: 버섯
    synonyms: []
    translations: [mushroom, 머시룸, 머쉬룸]
    hints: [표고, 송이, 독, 갓, 포자, 팽이, 마리오]
    misleading: [이끼, 고사리, 곰팡이]
  - word: 시금치
    synonyms: []
    translations: [spinach, 스피니치, 스피나치]
    hints: [뽀빠이, 나물, 철분, 초록, 김밥, 데치다, 포항]
    misleading: [삼겹살, 시루, 김장]
  - word: 콩나물
    synonyms: []
    translations: [bean sprout, 빈 스프라우트]
    hints: [시루, 해장국, 음표, 대가리, 무침, 전주, 아귀찜]
    misleading: [뽀빠이, 녹두, 두부]
  - word: 땅콩
    synonyms: [낙화생]
    translations: [peanut, 피넛]
    hints: [견과류, 버터, 오징어, 껍질, 우도, 알레르기, 심심풀이]
    misleading: [천안, 다람쥐, 캘리포니아]
  - word: 호두
    synonyms: []
    translations: [walnut, 월넛]
    hints: [천안, 견과류, 뇌, 딱딱, 부럼, 껍데기, 망치]
    misleading: [오징어, 묵, 가시]
  - word: 도토리
    easy: true
    synonyms: []
    translations: [acorn, 에이콘]
    hints: [다람쥐, 묵, 참나무, 가을, 깍정이, 열매, 싸이월드]
    misleading: [가시, 천안, 솔방울]
  - word: 인삼
    synonyms: [삼]
    translations: [ginseng, 진생]
    hints: [금산, 뿌리, 보약, 쌉쌀, 사포닌, 고려, 건강]
    misleading: [도라지, 녹용, 생강]
  - word: 곶감
    synonyms: [건시]
    translations: [dried persimmon, 드라이드 퍼시먼]
    hints: [호랑이, 상주, 말리다, 수정과, 쫀득, 처마, 제사]
    misleading: [대추, 까치, 건포도]

  # Meals
  - word: 달걀
    easy: true
    synonyms: [계란]
    translations: [egg, 에그]
    hints: [노른자, 암탉, 프라이, 껍데기, 병아리, 부화, 흰자]
    misleading: [메추리, 탁구공, 우유]
  - word: 떡볶이
    easy: true
    synonyms: []
    translations: [tteokbokki]
    hints: [분식, 고추장, 맵다, 어묵, 신당동, 포장마차, 순대]
    misleading: [설날, 당면, 꼬치]
  - word: 김치
    easy: true
    synonyms: []
    translations: [kimchi]
    hints: [배추, 발효, 고춧가루, 반찬, 찌개, 항아리, 젓갈]
    misleading: [단무지, 메주, 상추]
  - word: 김밥
    easy: true
    synonyms: []
    translations: [gimbap, kimbap]
    hints: [소풍, 단무지, 말다, 꽁다리, 분식, 참치, 시금치]
    misleading: [고추냉이, 전주, 고추장]
  - word: 라면
    easy: true
    synonyms: [라멘]
    translations: [ramen, ramyeon, instant noodles]
    hints: [스프, 꼬불꼬불, 냄비, 야식, 봉지, 컵, 끓이다]
    misleading: [춘장, 평양, 잔치]
  - word: 짜장면
    easy: true
    synonyms: [자장면, 짜장, 자장]
    translations: [jajangmyeon, black bean noodles]
    hints: [중국집, 단무지, 배달, 짬뽕, 이사, 검정, 곱빼기]
    misleading: [얼큰, 부먹, 스프]
  - word: 냉면
    synonyms: []
    translations: [naengmyeon, cold noodles, 콜드 누들]
    hints: [평양, 함흥, 육수, 겨자, 여름, 식초, 살얼음]
    misleading: [춘장, 스프, 팥]
  - word: 비빔밥
    synonyms: []
    translations: [bibimbap]
    hints: [전주, 고추장, 나물, 돌솥, 참기름, 섞다, 기내식]
    misleading: [단무지, 프라이팬, 소풍]
  - word: 삼겹살
    synonyms: []
    translations: [pork belly, 포크 벨리]
    hints: [돼지, 상추, 불판, 회식, 쌈장, 비계, 기름장]
    misleading: [한우, 새우젓, 뼈]
  - word: 삼계탕
    synonyms: [계삼탕]
    translations: [samgyetang, ginseng chicken soup]
    hints: [복날, 닭, 찹쌀, 대추, 보양식, 뚝배기, 여름]
    misleading: [사골, 깍두기, 튀김]
  - word: 만두
    easy: true
    synonyms: []
    translations: [dumpling, 덤플링]
    hints: [빚다, 찜통, 피, 소, 간장, 올드보이, 교자]
    misleading: [추석, 팥, 당면]
  - word: 순대
    synonyms: []
    translations: [sundae, blood sausage]
    hints: [당면, 분식, 간, 소금, 창자, 병천, 허파]
    misleading: [고추장, 케첩, 꼬치]
  - word: 어묵
    synonyms: [오뎅]
    translations: [fish cake, 피시케이크, 피쉬케이크]
    hints: [꼬치, 국물, 부산, 포장마차, 생선, 간장, 겨울]
    misleading: [당면, 맛살, 도토리]
  - word: 두부
    synonyms: []
    translations: [tofu, 토푸]
    hints: [콩, 하양, 간수, 찌개, 맷돌, 네모, 출소]
    misleading: [도토리, 치즈, 메주]
  - word: 된장
    synonyms: []
    translations: [doenjang, soybean paste]
    hints: [메주, 찌개, 구수하다, 항아리, 발효, 콩, 뚝배기]
    misleading: [순창, 떡볶이, 짜다]
  - word: 미역국
    synonyms: []
    translations: [seaweed soup, 시위드 수프]
    hints: [생일, 산모, 시험, 미끌미끌, 소고기, 참기름, 해조류]
    misleading: [설날, 해장, 복날]
  - word: 떡국
    synonyms: []
    translations: [tteokguk, rice cake soup]
    hints: [설날, 나이, 새해, 사골, 고명, 그릇, 세배]
    misleading: [생일, 추석, 동지]
  - word: 송편
    synonyms: []
    translations: [songpyeon]
    hints: [추석, 솔잎, 반달, 빚다, 깨, 떡, 찌다]
    misleading: [설날, 콩고물, 찜통]
  - word: 누룽지
    synonyms: []
    translations: [nurungji, scorched rice]
    hints: [숭늉, 가마솥, 구수하다, 바닥, 밥, 긁다, 바삭바삭]
    misleading: [뻥튀기, 죽, 보리차]
  - word: 피자
    easy: true
    synonyms: []
    translations: [pizza]
    hints: [치즈, 이탈리아, 도우, 토핑, 조각, 화덕, 페퍼로니]
    misleading: [패티, 막걸리, 포크]
  - word: 햄버거
    easy: true
    synonyms: [버거]
    translations: [hamburger, burger]
    hints: [패티, 맥도날드, 콜라, 세트, 양상추, 감자튀김, 참깨]
    misleading: [식빵, 도우, 소시지]
  - word: 치킨
    easy: true
    synonyms: [통닭, 닭튀김]
    translations: [chicken, fried chicken, 프라이드치킨, 후라이드치킨]
    hints: [양념, 맥주, 배달, 날개, 바삭바삭, 야식, 반반]
    misleading: [복날, 도우, 족발]
  - word: 소시지
    easy: true
    synonyms: [소세지]
    translations: [sausage]
    hints: [비엔나, 독일, 핫도그, 케첩, 줄줄이, 돼지, 분홍]
    misleading: [당면, 통조림, 베이컨]
  - word: 치즈
    easy: true
    synonyms: []
    translations: [cheese]
    hints: [우유, 피자, 생쥐, 구멍, 발효, 모차렐라, 임실]
    misleading: [콩, 유산균, 식빵]
  - word: 카레
    synonyms: [커리]
    translations: [curry]
    hints: [인도, 강황, 노랑, 향신료, 감자, 난, 덮밥]
    misleading: [춘장, 케첩, 겨자]
  - word: 초밥
    synonyms: [스시]
    translations: [sushi]
    hints: [일본, 고추냉이, 회전, 연어, 간장, 생선, 유부]
    misleading: [소풍, 단무지, 우동]
  - word: 샌드위치
    synonyms: []
    translations: [sandwich]
    hints: [식빵, 햄, 양상추, 삼각형, 백작, 소풍, 마요네즈]
    misleading: [패티, 단무지, 잼]
  - word: 도시락
    synonyms: []
    translations: [lunchbox, lunch box, 런치박스]
    hints: [소풍, 반찬, 점심, 싸다, 편의점, 보온, 뚜껑]
    misleading: [식판, 돗자리, 배달]
  - word: 소금
    synonyms: [식염]
    translations: [salt, 솔트]
    hints: [짜다, 염전, 바닷물, 나트륨, 하양, 간, 양념]
    misleading: [달다, 후추, 메주]
  - word: 설탕
    synonyms: []
    translations: [sugar, 슈거, 슈가]
    hints: [달다, 가루, 하양, 커피, 달고나, 당뇨, 시럽]
    misleading: [염전, 벌, 반죽]

  # Sweets and drinks
  - word: 사탕
    easy: true
    synonyms: [캔디]
    translations: [candy, sweet]
    hints: [막대, 달콤, 충치, 화이트데이, 박하, 빨다, 눈깔]
    misleading: [카카오, 풍선, 말랑말랑]
  - word: 초콜릿
    easy: true
    synonyms: [초콜렛, 초코, 초코렛, 쪼꼬렛]
    translations: [chocolate]
    hints: [카카오, 밸런타인, 달콤, 갈색, 가나, 녹다, 다크]
    misleading: [막대, 화이트데이, 원두]
  - word: 아이스크림
    easy: true
    synonyms: []
    translations: [ice cream]
    hints: [콘, 바닐라, 여름, 녹다, 차갑다, 냉동실, 디저트]
    misleading: [팥, 연유, 촛불]
  - word: 케이크
    easy: true
    synonyms: [케익, 케잌]
    translations: [cake]
    hints: [생일, 촛불, 생크림, 조각, 제과점, 축하, 파티]
    misleading: [미역국, 구멍, 바닐라]
  - word: 우유
    easy: true
    synonyms: [밀크]
    translations: [milk]
    hints: [젖소, 하양, 칼슘, 시리얼, 급식, 팩, 목장]
    misleading: [콩, 유산균, 원두]
  - word: 주스
    easy: true
    synonyms: [쥬스]
    translations: [juice]
    hints: [오렌지, 과일, 빨대, 음료, 믹서, 착즙, 델몬트]
    misleading: [탄산, 원두, 젖소]
  - word: 커피
    synonyms: []
    translations: [coffee]
    hints: [원두, 카페인, 아메리카노, 바리스타, 쓰다, 라테, 모닝]
    misleading: [보성, 카카오, 탄산]
  - word: 콜라
    synonyms: []
    translations: [cola, coke, 코크]
    hints: [탄산, 펩시, 검정, 트림, 햄버거, 캔, 북극곰]
    misleading: [칠성, 원두, 오렌지]
  - word: 팝콘
    easy: true
    synonyms: []
    translations: [popcorn]
    hints: [영화관, 옥수수, 튀기다, 캐러멜, 버터, 고소하다, 간식]
    misleading: [나초, 쌀, 오징어]
  - word: 붕어빵
    synonyms: []
    translations: [bungeoppang, fish-shaped bun]
    hints: [팥, 겨울, 슈크림, 꼬리, 길거리, 닮다, 틀]
    misleading: [흑설탕, 천안, 찜기]
  - word: 호떡
    synonyms: []
    translations: [hotteok]
    hints: [흑설탕, 겨울, 납작, 씨앗, 기름, 종이컵, 계피]
    misleading: [팥, 슈크림, 막걸리]
  - word: 팥빙수
    synonyms: [빙수]
    translations: [patbingsu, shaved ice]
    hints: [여름, 얼음, 연유, 인절미, 갈다, 숟가락, 디저트]
    misleading: [콘, 동지, 수박]
  - word: 달고나
    synonyms: [뽑기]
    translations: [dalgona, honeycomb toffee]
    hints: [국자, 소다, 설탕, 바늘, 모양, 연탄, 부풀다]
    misleading: [가위, 구름, 막대]
  - word: 도넛
    synonyms: [도너츠, 도나쓰, 도너스]
    translations: [doughnut, donut]
    hints: [구멍, 고리, 튀기다, 던킨, 설탕, 빵, 글레이즈]
    misleading: [꽈배기, 베이글, 촛불]
  - word: 젤리
    easy: true
    synonyms: []
    translations: [jelly, gummy, 구미]
    hints: [말랑말랑, 쫄깃, 하리보, 곰, 간식, 탱글탱글, 지렁이]
    misleading: [풍선, 막대, 푸딩]
  - word: 식혜
    synonyms: [감주, 단술]
    translations: [sikhye, sweet rice drink]
    hints: [밥알, 찜질방, 엿기름, 음료, 명절, 달콤, 삭히다]
    misleading: [계피, 막걸리, 누룽지]

  # The house
  - word: 지붕
    easy: true
    synonyms: []
    translations: [roof, 루프]
    hints: [기와, 꼭대기, 처마, 굴뚝, 초가, 덮다, 빗물]
    misleading: [전등, 울타리, 옥탑방]
  - word: 창문
    easy: true
    synonyms: [창, 유리창]
    translations: [window, 윈도, 윈도우]
    hints: [커튼, 환기, 방충망, 열다, 바깥, 햇빛, 새시]
    misleading: [초인종, 반사, 열쇠]
  - word: 계단
    easy: true
    synonyms: [층계, 층층대]
    translations: [stairs, staircase, 스테어, 스테어스]
    hints: [오르다, 난간, 비상구, 칸, 내려가다, 엘리베이터, 가위바위보]
    misleading: [버튼, 소방차, 언덕]
  - word: 굴뚝
    synonyms: [연돌]
    translations: [chimney, 침니]
    hints: [연기, 산타, 공장, 지붕, 그을음, 벽난로, 아궁이]
    misleading: [기와, 장작, 안테나]
  - word: 화장실
    easy: true
    synonyms: [변소, 뒷간, 해우소, 측간]
    translations: [toilet, restroom, bathroom, 토일렛, 레스트룸]
    hints: [휴지, 볼일, 급하다, 노크, 세면대, 비데, 오줌]
    misleading: [때밀이, 싱크대, 탈의실]
  - word: 침대
    easy: true
    synonyms: [베드]
    translations: [bed]
    hints: [잠, 매트리스, 눕다, 가구, 이층, 스프링, 과학]
    misleading: [거실, 온돌, 방석]
  - word: 베개
    easy: true
    synonyms: []
    translations: [pillow, 필로, 필로우]
    hints: [머리, 잠, 푹신, 목, 싸움, 솜, 메밀]
    misleading: [덮다, 엉덩이, 매트리스]
  - word: 이불
    easy: true
    synonyms: []
    translations: [blanket, duvet, 블랭킷]
    hints: [덮다, 잠, 솜, 따뜻, 개다, 오줌, 극세사]
    misleading: [머리, 창문, 양탄자]
  - word: 의자
    easy: true
    synonyms: [걸상]
    translations: [chair, 체어]
    hints: [앉다, 등받이, 다리, 책상, 가구, 팔걸이, 엉덩이]
    misleading: [눕다, 서랍, 공원]
  - word: 소파
    synonyms: [쇼파]
    translations: [sofa, couch, 카우치]
    hints: [거실, 푹신, 가죽, 쿠션, 앉다, 리모컨, 가구]
    misleading: [매트리스, 공원, 책상]
  - word: 책상
    easy: true
    synonyms: [데스크]
    translations: [desk]
    hints: [공부, 서랍, 의자, 스탠드, 교실, 가구, 짝꿍]
    misleading: [식사, 분필, 옷걸이]
  - word: 거울
    easy: true
    synonyms: [미러]
    translations: [mirror]
    hints: [반사, 얼굴, 백설공주, 비추다, 화장, 유리, 왕비]
    misleading: [커튼, 셀카, 렌즈]
  - word: 시계
    easy: true
    synonyms: []
    translations: [clock, watch, 클록, 클락, 워치]
    hints: [바늘, 째깍째깍, 손목, 알람, 초침, 뻐꾸기, 숫자]
    misleading: [날짜, 북쪽, 눈금]
  - word: 달력
    synonyms: [캘린더, 카렌다]
    translations: [calendar]
    hints: [날짜, 요일, 공휴일, 넘기다, 새해, 숫자, 일정]
    misleading: [초침, 일기, 액자]
  - word: 열쇠
    easy: true
    synonyms: [키]
    translations: [key]
    hints: [구멍, 잠그다, 현관, 꾸러미, 돌리다, 금고, 복사]
    misleading: [비밀번호, 초인종, 손잡이]
  - word: 커튼
    synonyms: [커텐]
    translations: [curtain]
    hints: [창문, 가리다, 햇빛, 암막, 레이스, 무대, 주름]
    misleading: [방충망, 양탄자, 벽지]
  - word: 초인종
    synonyms: [도어벨]
    translations: [doorbell]
    hints: [딩동, 현관, 누르다, 손님, 택배, 대문, 인터폰]
    misleading: [열쇠, 알람, 노크]
  - word: 엘리베이터
    synonyms: [승강기, 엘레베이터]
    translations: [elevator, lift, 리프트]
    hints: [버튼, 층, 아파트, 오르내리다, 정원초과, 고층, 거울]
    misleading: [난간, 손잡이, 케이블카]
  - word: 아파트
    synonyms: []
    translations: [apartment, 아파트먼트]
    hints: [단지, 층간소음, 경비실, 베란다, 고층, 분양, 재건축]
    misleading: [마당, 기와, 체크인]
  - word: 울타리
    synonyms: [펜스]
    translations: [fence]
    hints: [목장, 경계, 말뚝, 둘러싸다, 마당, 넘다, 철조망]
    misleading: [벽돌, 초인종, 기와]
  - word: 냉장고
    easy: true
    synonyms: []
    translations: [refrigerator, fridge, 프리지]
    hints: [차갑다, 반찬, 보관, 가전, 자석, 주방, 얼음]
    misleading: [실외기, 빨래, 데우다]
  - word: 세탁기
    easy: true
    synonyms: []
    translations: [washing machine, washer, 워싱머신, 워셔]
    hints: [빨래, 탈수, 드럼, 세제, 헹굼, 가전, 돌리다]
    misleading: [먼지, 주름, 설거지]
  - word: 선풍기
    easy: true
    synonyms: []
    translations: [fan, electric fan, 팬]
    hints: [바람, 날개, 여름, 회전, 타이머, 미풍, 가전]
    misleading: [실외기, 접다, 머리카락]
  - word: 에어컨
    synonyms: [에어콘, 냉방기, 에어컨디셔너]
    translations: [air conditioner]
    hints: [실외기, 여름, 시원, 전기세, 리모컨, 제습, 온도]
    misleading: [날개, 반찬, 보일러]
  - word: 텔레비전
    easy: true
    synonyms: [티브이, 티비, 테레비, 텔레비젼]
    translations: [television, TV]
    hints: [리모컨, 채널, 방송, 드라마, 거실, 화면, 뉴스]
    misleading: [주파수, 마우스, 팝콘]
  - word: 다리미
    synonyms: []
    translations: [iron, 아이언]
    hints: [주름, 셔츠, 스팀, 뜨겁다, 펴다, 분무기, 세탁소]
    misleading: [탈수, 머리카락, 바늘]
  - word: 빗자루
    synonyms: [비]
    translations: [broom, 브룸]
    hints: [쓸다, 마녀, 쓰레받기, 낙엽, 먼지, 청소, 싸리]
    misleading: [물기, 흡입, 지팡이]
  - word: 비누
    easy: true
    synonyms: []
    translations: [soap, 소프, 솝]
    hints: [거품, 손, 씻다, 미끌미끌, 세수, 향기, 빨래]
    misleading: [머리카락, 양치, 로션]
  - word: 칫솔
    easy: true
    synonyms: []
    translations: [toothbrush, 투스브러시, 투스브러쉬]
    hints: [양치, 이빨, 닦다, 충치, 전동, 욕실, 잇몸]
    misleading: [짜다, 머리카락, 수염]
  - word: 수건
    easy: true
    synonyms: [타월, 타올]
    translations: [towel]
    hints: [물기, 닦다, 샤워, 욕실, 돌잔치, 양머리, 뽀송뽀송]
    misleading: [두루마리, 바닥, 덮다]
  - word: 휴지
    easy: true
    synonyms: [화장지, 티슈]
    translations: [tissue, toilet paper]
    hints: [두루마리, 코, 닦다, 집들이, 뽑다, 변기, 엠보싱]
    misleading: [샤워, 행주, 기저귀]
  - word: 양초
    synonyms: [초, 캔들]
    translations: [candle]
    hints: [심지, 불꽃, 정전, 녹다, 생일, 밀랍, 바람]
    misleading: [건전지, 유황, 장작]
  - word: 쓰레기통
    easy: true
    synonyms: [휴지통]
    translations: [trash can, bin, 트래시캔]
    hints: [버리다, 냄새, 뚜껑, 분리수거, 비우다, 봉투, 파리]
    misleading: [빗자루, 동전, 편지]

  # The kitchen
  - word: 숟가락
    easy: true
    synonyms: [숟갈, 스푼]
    translations: [spoon]
    hints: [국물, 뜨다, 밥, 오목, 식탁, 이유식, 한입]
    misleading: [찍다, 집다, 짝]
  - word: 젓가락
    easy: true
    synonyms: [젓갈, 저분]
    translations: [chopsticks, 찹스틱, 찹스틱스]
    hints: [집다, 짝, 반찬, 나무, 행진곡, 국수, 콩자반]
    misleading: [뜨다, 찍다, 이쑤시개]
  - word: 포크
    easy: true
    synonyms: []
    translations: [fork]
    hints: [찍다, 나이프, 스파게티, 돈가스, 삼지창, 과일, 양식]
    misleading: [뜨다, 짝, 꼬치]
  - word: 냄비
    synonyms: []
    translations: [pot, saucepan, 팟, 포트]
    hints: [라면, 끓이다, 뚜껑, 양은, 찌개, 손잡이, 받침]
    misleading: [부침개, 보리차, 김장]
  - word: 주전자
    synonyms: [케틀]
    translations: [kettle]
    hints: [물, 끓이다, 보리차, 막걸리, 주둥이, 따르다, 난로]
    misleading: [찌개, 텀블러, 화분]
  - word: 프라이팬
    synonyms: [후라이팬]
    translations: [frying pan, pan]
    hints: [볶다, 기름, 코팅, 부침개, 손잡이, 달걀, 뒤집개]
    misleading: [찌개, 오븐, 석쇠]
  - word: 도마
    synonyms: []
    translations: [cutting board, chopping board, 커팅보드]
    hints: [칼, 썰다, 나무, 주방, 재료, 받치다, 다지다]
    misleading: [쟁반, 반죽, 행주]
  - word: 접시
    easy: true
    synonyms: [플레이트]
    translations: [plate, dish, 디시, 디쉬]
    hints: [납작, 담다, 설거지, 뷔페, 깨지다, 반찬, 도자기]
    misleading: [국물, 손잡이, 나르다]
  - word: 빨대
    synonyms: [스트로, 스트로우]
    translations: [straw]
    hints: [음료, 꽂다, 구멍, 플라스틱, 주스, 쪽쪽, 길쭉]
    misleading: [호스, 뚜껑, 이쑤시개]
  - word: 앞치마
    synonyms: [에이프런]
    translations: [apron]
    hints: [요리, 두르다, 주방, 끈, 설거지, 얼룩, 식당]
    misleading: [고무장갑, 아기, 두건]
  - word: 항아리
    synonyms: [독, 단지]
    translations: [crock, jar, 크록]
    hints: [된장, 옹기, 김장, 뚜껑, 콩쥐, 흙, 발효]
    misleading: [찌개, 꽃꽂이, 청자]
