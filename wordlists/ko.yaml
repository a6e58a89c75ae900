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
    synonyms: [꿀꿀이, 도야지]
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
    synonyms: []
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
    synonyms: []
    translations: [goat, 고트]
    hints: [수염, 뿔, 음매, 종이, 절벽, 풀, 가축]
    misleading: [양털, 녹용, 외양간]
  - word: 젖소
    synonyms: []
    translations: [cow, dairy cow, 카우]
    hints: [우유, 목장, 음매, 치즈, 대관령, 되새김질, 송아지]
    misleading: [쟁기, 수염, 양털]
  - word: 당나귀
    synonyms: [나귀]
    translations: [donkey, 동키, 덩키]
    hints: [임금님, 짐, 조랑말, 노새, 슈렉, 브레멘, 고집]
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
    misleading: [두꺼비, 메뚜기, 허물]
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
  - word: 코뿔소
    synonyms: [무소]
    translations: [rhino, rhinoceros, 라이노]
    hints: [아프리카, 돌진, 갑옷, 밀렵, 회색, 덩치, 멸종]
    misleading: [상아, 하품, 녹용]
  - word: 고릴라
    synonyms: []
    translations: [gorilla]
    hints: [킹콩, 가슴, 유인원, 근육, 정글, 바나나, 덩치]
    misleading: [손오공, 엉덩이, 겨울잠]
  - word: 코알라
    synonyms: []
    translations: [koala]
    hints: [유칼립투스, 호주, 잠꾸러기, 나무, 매달리다, 회색, 업다]
    misleading: [대나무, 점프, 느림보]
  - word: 치타
    synonyms: []
    translations: [cheetah]
    hints: [빠르다, 점박이, 달리기, 초원, 맹수, 단거리, 아프리카]
    misleading: [갈기, 줄무늬, 곶감]
  - word: 수달
    synonyms: []
    translations: [otter, 오터]
    hints: [강, 헤엄, 물갈퀴, 천연기념물, 족제비, 물고기, 귀엽다]
    misleading: [댐, 북극, 서커스]

  # Birds
  - word: 고니
    synonyms: [백조]
    translations: [swan, 스완]
    hints: [호수, 발레, 우아함, 하양, 철새, 차이콥스키, 안데르센]
    misleading: [꽥꽥, 종이접기, 홍학]
  - word: 병아리
    easy: true
    synonyms: [삐약이, 삐악이]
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
  - word: 까마귀
    synonyms: []
    translations: [crow, raven, 크로, 크로우, 레이븐]
    hints: [검정, 흉조, 깍깍, 오작교, 건망증, 똑똑하다, 깃털]
    misleading: [설날, 동굴, 흥부]
  - word: 두루미
    synonyms: [학, 단정학]
    translations: [crane, 크레인]
    hints: [종이접기, 철원, 오백원, 장수, 철새, 호리병, 십장생]
    misleading: [발레, 분홍, 꽥꽥]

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
  - word: 미꾸라지
    synonyms: [추어]
    translations: [loach, 로치]
    hints: [보양식, 흙탕물, 논, 남원, 수염, 도랑, 빠져나가다]
    misleading: [풍천, 허물, 뒷다리]
  - word: 복어
    synonyms: []
    translations: [pufferfish, blowfish, 퍼퍼피시, 블로피시]
    hints: [독, 부풀다, 가시, 생선, 볼록, 맑은탕, 자격증]
    misleading: [촉수, 진주, 자반]

  # Small creatures
  - word: 나비
    easy: true
    synonyms: []
    translations: [butterfly, 버터플라이]
    hints: [번데기, 꽃, 날개, 애벌레, 팔랑팔랑, 더듬이, 함평]
    misleading: [침, 고추, 가로등]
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
  - word: 반딧불이
    synonyms: [개똥벌레, 반딧불, 반디]
    translations: [firefly, 파이어플라이]
    hints: [빛, 밤, 꽁무니, 무주, 청정, 형설지공, 곤충]
    misleading: [가로등, 점박이, 맴맴]
  - word: 귀뚜라미
    synonyms: [귀뚜리]
    translations: [cricket, 크리켓]
    hints: [가을, 밤, 울음, 보일러, 곤충, 더듬이, 풀숲]
    misleading: [맴맴, 논, 허물]

  # Fruit and vegetables
  - word: 포도
    easy: true
    synonyms: []
    translations: [grape, grapes, 그레이프]
    hints: [송이, 보라, 와인, 알맹이, 넝쿨, 거봉, 영동]
    misleading: [블루베리, 자두, 맥주]
  - word: 사과
    easy: true
    synonyms: [능금]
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
    hints: [맵다, 청양, 빨강, 캡사이신, 밭, 쌈장, 양념]
    misleading: [드라큘라, 피망, 눈물]
  - word: 호박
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
    synonyms: []
    translations: [acorn, 에이콘]
    hints: [다람쥐, 묵, 참나무, 가을, 깍정이, 열매, 싸이월드]
    misleading: [가시, 천안, 솔방울]
  - word: 인삼
    synonyms: []
    translations: [ginseng, 진생]
    hints: [금산, 뿌리, 보약, 쌉쌀, 사포닌, 고려, 건강]
    misleading: [도라지, 녹용, 생강]
  - word: 곶감
    synonyms: [건시]
    translations: [dried persimmon, 드라이드 퍼시먼]
    hints: [호랑이, 상주, 말리다, 수정과, 쫀득, 처마, 제사]
    misleading: [대추, 까치, 건포도]
  - word: 상추
    synonyms: []
    translations: [lettuce, 레터스]
    hints: [쌈, 삼겹살, 잎, 텃밭, 졸음, 채소, 초록]
    misleading: [김장, 향긋, 뽀빠이]
  - word: 대추
    synonyms: []
    translations: [jujube, 주주비]
    hints: [삼계탕, 폐백, 쭈글쭈글, 제사, 보은, 빨강, 한약]
    misleading: [호랑이, 가시, 건포도]
  - word: 석류
    synonyms: []
    translations: [pomegranate, 파머그래닛]
    hints: [알알이, 빨강, 미녀, 이란, 새콤, 터지다, 과일]
    misleading: [앵두, 송이, 케첩]

  # Meals
  - word: 달걀
    easy: true
    synonyms: [계란, 닭알]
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
    synonyms: []
    translations: [ramen, 라멘, ramyeon, instant noodles, 인스턴트 누들]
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
    translations: [sundae, blood sausage, 블러드 소시지]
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
    translations: [doenjang, soybean paste, 소이빈 페이스트]
    hints: [메주, 찌개, 구수하다, 항아리, 발효, 콩, 뚝배기]
    misleading: [순창, 떡볶이, 짜다]
  - word: 미역국
    synonyms: []
    translations: [seaweed soup, 시위드 수프]
    hints: [생일, 산모, 시험, 미끌미끌, 소고기, 참기름, 해조류]
    misleading: [설날, 해장, 복날]
  - word: 떡국
    synonyms: []
    translations: [tteokguk, rice cake soup, 라이스 케이크 수프]
    hints: [설날, 나이, 새해, 사골, 고명, 그릇, 세배]
    misleading: [생일, 추석, 동지]
  - word: 송편
    synonyms: []
    translations: [songpyeon]
    hints: [추석, 솔잎, 반달, 빚다, 깨, 쫄깃, 찌다]
    misleading: [설날, 콩고물, 찜통]
  - word: 누룽지
    synonyms: []
    translations: [nurungji, scorched rice, 스코치드 라이스]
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
  - word: 갈비
    synonyms: []
    translations: [galbi, ribs, 립]
    hints: [뼈, 뜯다, 수원, 양념, 숯불, 찜, 고기]
    misleading: [비계, 새우젓, 사골]
  - word: 잡채
    synonyms: []
    translations: [japchae]
    hints: [당면, 잔치, 시금치, 볶다, 명절, 목이버섯, 참기름]
    misleading: [춘장, 고추장, 육수]
  - word: 족발
    synonyms: []
    translations: [jokbal, pig's trotters, 피그스 트로터스]
    hints: [장충동, 돼지, 콜라겐, 새우젓, 야식, 막국수, 쫄깃]
    misleading: [수육, 불판, 맥주]
  - word: 돈가스
    synonyms: [돈까스, 포크커틀릿]
    translations: [pork cutlet, tonkatsu, 돈카츠]
    hints: [튀김, 소스, 돼지, 빵가루, 나이프, 남산, 경양식]
    misleading: [부먹, 레어, 패티]
  - word: 스파게티
    synonyms: []
    translations: [spaghetti]
    hints: [이탈리아, 면, 토마토, 크림, 포크, 돌돌, 미트볼]
    misleading: [도우, 춘장, 스프]
  - word: 깍두기
    synonyms: []
    translations: [kkakdugi, radish kimchi, 래디시 김치]
    hints: [무, 네모, 설렁탕, 아삭아삭, 반찬, 고춧가루, 국밥]
    misleading: [배추, 노랑, 살얼음]
  - word: 참기름
    synonyms: []
    translations: [sesame oil, 세서미 오일]
    hints: [고소하다, 깨, 방앗간, 비빔밥, 나물, 짜다, 향]
    misleading: [올리브, 메주, 튀김]

  # Sweets and drinks
  - word: 사탕
    easy: true
    synonyms: []
    translations: [candy, sweet, 캔디]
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
    synonyms: [아이스께끼]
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
    synonyms: [소젖]
    translations: [milk, 밀크]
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
    translations: [bungeoppang, fish-shaped bun, 피시 셰이프드 번]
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
  - word: 녹차
    synonyms: []
    translations: [green tea, 그린티]
    hints: [보성, 잎, 티백, 우리다, 다도, 떫다, 카테킨]
    misleading: [원두, 영국, 구수하다]
  - word: 인절미
    synonyms: []
    translations: [injeolmi]
    hints: [콩고물, 찹쌀, 떡메, 쫄깃, 고소하다, 절구, 노랑]
    misleading: [솔잎, 설날, 시루]
  - word: 요구르트
    synonyms: [요거트, 야쿠르트, 요구루트]
    translations: [yogurt, yoghurt]
    hints: [유산균, 발효, 우유, 새콤, 불가리아, 떠먹다, 변비]
    misleading: [칼슘, 피자, 탄산]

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
    synonyms: [침상]
    translations: [bed, 베드]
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
    synonyms: []
    translations: [desk, 데스크]
    hints: [공부, 서랍, 의자, 스탠드, 교실, 가구, 짝꿍]
    misleading: [식사, 분필, 옷걸이]
  - word: 거울
    easy: true
    synonyms: [면경]
    translations: [mirror, 미러]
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
    synonyms: [키, 쇳대]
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
    hints: [빨래, 탈수, 드럼, 거품, 헹굼, 가전, 돌리다]
    misleading: [먼지, 주름, 설거지]
  - word: 선풍기
    easy: true
    synonyms: []
    translations: [fan, electric fan, 팬]
    hints: [바람, 날개, 여름, 회전, 타이머, 시원, 가전]
    misleading: [실외기, 접다, 머리카락]
  - word: 에어컨
    synonyms: [에어콘, 냉방기, 에어컨디셔너]
    translations: [air conditioner]
    hints: [실외기, 여름, 시원, 전기세, 필터, 제습, 온도]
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
    synonyms: []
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
  - word: 옥상
    synonyms: []
    translations: [rooftop, 루프톱, 루프탑]
    hints: [꼭대기, 건물, 방수, 빨랫줄, 물탱크, 평상, 난간]
    misleading: [기와, 새시, 다락]
  - word: 욕조
    synonyms: [목욕통]
    translations: [bathtub, 배스터브]
    hints: [거품, 반신, 담그다, 화장실, 마개, 유레카, 뜨끈하다]
    misleading: [때밀이, 양치, 자유형]
  - word: 가로등
    synonyms: []
    translations: [streetlight, street lamp, 스트리트라이트]
    hints: [밤, 골목, 불빛, 기둥, 나방, 비추다, 도로]
    misleading: [교차로, 항구, 건전지]
  - word: 리모컨
    synonyms: [리모콘, 리모트컨트롤]
    translations: [remote, remote control, 리모트]
    hints: [채널, 버튼, 건전지, 텔레비전, 볼륨, 소파, 누르다]
    misleading: [클릭, 통화, 조이스틱]
  - word: 청소기
    synonyms: []
    translations: [vacuum cleaner, vacuum, 배큠, 배큠클리너]
    hints: [먼지, 흡입, 윙윙, 무선, 바닥, 필터, 가전]
    misleading: [쓰레받기, 탈수, 물기]
  - word: 액자
    synonyms: [사진틀]
    translations: [picture frame, frame, 프레임]
    hints: [벽, 걸다, 그림, 테두리, 유리, 못, 가훈]
    misleading: [반사, 날짜, 앨범]
  - word: 서랍
    synonyms: []
    translations: [drawer, 드로어]
    hints: [책상, 열다, 손잡이, 넣다, 칸, 당기다, 수납]
    misleading: [옷걸이, 비밀번호, 뚜껑]
  - word: 샴푸
    synonyms: []
    translations: [shampoo]
    hints: [머리, 감다, 거품, 린스, 비듬, 두피, 헹구다]
    misleading: [양치, 세수, 빨래]
  - word: 치약
    easy: true
    synonyms: []
    translations: [toothpaste, 투스페이스트]
    hints: [짜다, 양치, 민트, 불소, 튜브, 거품, 이빨]
    misleading: [연고, 두피, 전동]

  # The kitchen
  - word: 숟가락
    easy: true
    synonyms: [숟갈, 스푼]
    translations: [spoon]
    hints: [국물, 뜨다, 밥, 오목, 식탁, 이유식, 한입]
    misleading: [찍다, 집다, 짝]
  - word: 젓가락
    easy: true
    synonyms: [저분]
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
    synonyms: []
    translations: [kettle, 케틀]
    hints: [물, 끓이다, 보리차, 막걸리, 주둥이, 따르다, 난로]
    misleading: [찌개, 텀블러, 화분]
  - word: 프라이팬
    synonyms: [후라이팬]
    translations: [frying pan, pan]
    hints: [볶다, 기름, 코팅, 부침개, 손잡이, 달걀, 뒤집개]
    misleading: [찌개, 오븐, 석쇠]
  - word: 접시
    easy: true
    synonyms: []
    translations: [plate, dish, 디시, 디쉬, 플레이트]
    hints: [납작, 담다, 설거지, 뷔페, 깨지다, 반찬, 도자기]
    misleading: [국물, 손잡이, 나르다]
  - word: 빨대
    synonyms: [스트로, 스트로우]
    translations: [straw]
    hints: [음료, 꽂다, 구멍, 플라스틱, 주스, 쪽쪽, 길쭉]
    misleading: [호스, 뚜껑, 이쑤시개]
  - word: 앞치마
    synonyms: []
    translations: [apron, 에이프런]
    hints: [요리, 두르다, 주방, 끈, 설거지, 얼룩, 식당]
    misleading: [고무장갑, 아기, 두건]
  - word: 항아리
    synonyms: [독, 단지]
    translations: [crock, jar, 크록]
    hints: [된장, 옹기, 김장, 뚜껑, 콩쥐, 흙, 발효]
    misleading: [찌개, 꽃꽂이, 청자]
  - word: 국자
    synonyms: []
    translations: [ladle, 레이들]
    hints: [뜨다, 찌개, 오목, 달고나, 북두칠성, 손잡이, 푸다]
    misleading: [밥풀, 부침개, 이유식]
  - word: 맷돌
    synonyms: []
    translations: [millstone, 밀스톤]
    hints: [갈다, 콩, 어처구니, 두부, 손잡이, 녹두, 무겁다]
    misleading: [찧다, 전기, 옹기]
  - word: 전자레인지
    synonyms: [전자렌지]
    translations: [microwave, 마이크로웨이브, 마이크로파]
    hints: [데우다, 해동, 땡, 즉석밥, 돌리다, 편의점, 가전]
    misleading: [식빵, 차갑다, 불꽃]

  # Clothes and things we carry
  - word: 한복
    easy: true
    synonyms: []
    translations: [hanbok]
    hints: [저고리, 설날, 고름, 전통, 색동, 경복궁, 두루마기]
    misleading: [기모노, 넥타이, 웨딩]
  - word: 모자
    easy: true
    synonyms: []
    translations: [hat, cap, 햇, 캡]
    hints: [머리, 쓰다, 챙, 햇빛, 야구, 밀짚, 마술사]
    misleading: [오토바이, 대머리, 임금]
  - word: 안경
    easy: true
    synonyms: []
    translations: [glasses, eyeglasses, spectacles, 글라스, 글래시스]
    hints: [시력, 렌즈, 테, 도수, 쓰다, 김서림, 뽀로로]
    misleading: [자외선, 확대, 별]
  - word: 양말
    easy: true
    synonyms: []
    translations: [sock, socks, 삭스]
    hints: [발, 신다, 짝, 구멍, 냄새, 산타, 뒤꿈치]
    misleading: [손가락, 밑창, 끈]
  - word: 장갑
    easy: true
    synonyms: []
    translations: [glove, gloves, 글러브]
    hints: [손, 겨울, 끼다, 가죽, 털실, 고무, 방한]
    misleading: [발가락, 목, 귀마개]
  - word: 목도리
    easy: true
    synonyms: [머플러, 마후라]
    translations: [scarf, muffler, 스카프]
    hints: [겨울, 두르다, 뜨개질, 털실, 칭칭, 따뜻, 눈사람]
    misleading: [양복, 손가락, 진주]
  - word: 바지
    easy: true
    synonyms: []
    translations: [pants, trousers, 트라우저, 팬츠]
    hints: [다리, 지퍼, 허리띠, 주머니, 입다, 가랑이, 무릎]
    misleading: [원피스, 소매, 스타킹]
  - word: 치마
    easy: true
    synonyms: [스커트]
    translations: [skirt]
    hints: [주름, 입다, 펄럭, 미니, 원피스, 스코틀랜드, 저고리]
    misleading: [가랑이, 소매, 요리]
  - word: 운동화
    easy: true
    synonyms: [스니커즈]
    translations: [sneakers, trainers]
    hints: [끈, 달리기, 나이키, 신다, 밑창, 체육, 발]
    misleading: [정장, 욕실, 비]
  - word: 장화
    easy: true
    synonyms: []
    translations: [rain boots, boots, 레인부츠, 부츠]
    hints: [비, 고무, 웅덩이, 신다, 갯벌, 고양이, 첨벙첨벙]
    misleading: [정장, 욕실, 펼치다]
  - word: 잠옷
    easy: true
    synonyms: [파자마]
    translations: [pajamas, pyjamas]
    hints: [밤, 침대, 입다, 파티, 편하다, 갈아입다, 꿈나라]
    misleading: [베개, 목욕, 체육]
  - word: 넥타이
    synonyms: [타이]
    translations: [necktie, tie]
    hints: [양복, 매다, 회사원, 셔츠, 목, 매듭, 정장]
    misleading: [털실, 허리, 진주]
  - word: 단추
    synonyms: [버튼]
    translations: [button]
    hints: [셔츠, 구멍, 채우다, 달다, 실, 동그라미, 소매]
    misleading: [찍찍이, 허리띠, 동전]
  - word: 반지
    easy: true
    synonyms: [가락지]
    translations: [ring, 링]
    hints: [손가락, 결혼, 다이아몬드, 청혼, 끼다, 커플, 금]
    misleading: [손목, 귓불, 펜던트]
  - word: 목걸이
    synonyms: []
    translations: [necklace, 네크리스, 네클리스]
    hints: [진주, 펜던트, 보석, 체인, 장신구, 금, 선물]
    misleading: [손가락, 귓불, 털실]
  - word: 가방
    easy: true
    synonyms: [백]
    translations: [bag]
    hints: [메다, 지퍼, 학교, 들다, 명품, 어깨, 짐]
    misleading: [지폐, 비닐, 장보기]
  - word: 지갑
    synonyms: []
    translations: [wallet, purse, 월렛, 월릿]
    hints: [돈, 영수증, 가죽, 소매치기, 신분증, 주머니, 현금]
    misleading: [돼지, 어깨, 은행]
  - word: 우산
    easy: true
    synonyms: []
    translations: [umbrella, 엄브렐라, 엄브렐러]
    hints: [비, 펼치다, 장마, 접다, 손잡이, 쓰다, 투명]
    misleading: [햇빛, 웅덩이, 지팡이]
  - word: 마스크
    easy: true
    synonyms: []
    translations: [mask]
    hints: [코로나, 미세먼지, 입, 감기, 쓰다, 필터, 방역]
    misleading: [안동, 귀마개, 눈가리개]
  - word: 왕관
    easy: true
    synonyms: []
    translations: [crown, 크라운]
    hints: [임금, 머리, 보석, 황금, 대관식, 신라, 공주]
    misleading: [챙, 옥좌, 메달]
  - word: 부채
    synonyms: []
    translations: [hand fan, fan, 팬]
    hints: [여름, 바람, 접다, 한지, 더위, 단오, 흔들다]
    misleading: [전기, 실외기, 양산]
  - word: 향수
    synonyms: []
    translations: [perfume, 퍼퓸]
    hints: [뿌리다, 냄새, 샤넬, 손목, 화장품, 병, 은은하다]
    misleading: [로션, 거품, 입술]
  - word: 선글라스
    synonyms: [색안경, 썬글라스, 선그라스]
    translations: [sunglasses, shades]
    hints: [자외선, 여름, 눈부심, 검정, 렌즈, 해변, 멋쟁이]
    misleading: [도수, 챙, 수영]
  - word: 허리띠
    synonyms: [벨트, 혁대, 요대]
    translations: [belt]
    hints: [버클, 바지, 가죽, 졸라매다, 구멍, 챔피언, 흘러내리다]
    misleading: [멜빵, 셔츠, 태권도]
  - word: 지퍼
    synonyms: [자크, 쟈크]
    translations: [zipper, zip, 집]
    hints: [올리다, 잠그다, 점퍼, 바지, 가방, 맞물리다, 끼이다]
    misleading: [구멍, 찍찍이, 매듭]
  - word: 지팡이
    synonyms: []
    translations: [cane, walking stick, 케인, 워킹스틱]
    hints: [노인, 짚다, 산신령, 등산, 마법사, 꼬부랑, 걷다]
    misleading: [깁스, 바퀴, 비]
  - word: 립스틱
    synonyms: [루주, 입술연지]
    translations: [lipstick]
    hints: [빨강, 바르다, 화장, 자국, 뽀뽀, 거울, 핑크]
    misleading: [손톱, 뿌리다, 속눈썹]
  - word: 가발
    synonyms: []
    translations: [wig, 위그]
    hints: [대머리, 쓰다, 변장, 탈모, 머리숱, 벗겨지다, 분장]
    misleading: [챙, 파마, 면도]
  - word: 여권
    synonyms: []
    translations: [passport, 패스포트]
    hints: [해외, 공항, 비자, 사진, 출국, 도장, 신분증]
    misleading: [탑승, 운전, 환전]

  # The body and health
  - word: 배꼽
    easy: true
    synonyms: []
    translations: [navel, belly button, 네이블, 벨리버튼]
    hints: [탯줄, 참외, 웃음, 인사, 때, 가운데, 피어싱]
    misleading: [옆구리, 보조개, 허리]
  - word: 손톱
    easy: true
    synonyms: []
    translations: [fingernail, nail, 네일]
    hints: [깎다, 매니큐어, 봉숭아, 할퀴다, 물어뜯다, 자라다, 반달]
    misleading: [지문, 반지, 이빨]
  - word: 방귀
    easy: true
    synonyms: [방구]
    translations: [fart, 파트]
    hints: [뿡, 냄새, 엉덩이, 가스, 스컹크, 고구마, 뀌다]
    misleading: [콜라, 에취, 변기]
  - word: 눈물
    easy: true
    synonyms: []
    translations: [tear, tears, 티어, 티어스]
    hints: [울다, 슬픔, 양파, 짜다, 흐르다, 감동, 손수건]
    misleading: [땀, 감기, 이슬]
  - word: 주사기
    easy: true
    synonyms: [주사]
    translations: [syringe, injection, 시린지]
    hints: [바늘, 간호사, 따끔, 예방접종, 엉덩이, 백신, 병원]
    misleading: [심장, 알약, 한의원]
  - word: 반창고
    synonyms: [밴드, 대일밴드]
    translations: [bandage, band-aid, plaster, 밴디지]
    hints: [상처, 붙이다, 연고, 무릎, 까지다, 피, 약국]
    misleading: [깁스, 근육통, 택배]
  - word: 눈썹
    synonyms: []
    translations: [eyebrow, 아이브로, 아이브로우]
    hints: [이마, 송충이, 모나리자, 그리다, 문신, 털, 찡그리다]
    misleading: [턱, 마스카라, 쌍꺼풀]
  - word: 보조개
    synonyms: [볼우물]
    translations: [dimple, 딤플]
    hints: [웃음, 뺨, 쏙, 매력, 미소, 패다, 얼굴]
    misleading: [탯줄, 여드름, 쌍꺼풀]
  - word: 청진기
    synonyms: []
    translations: [stethoscope, 스테서스코프]
    hints: [의사, 심장, 소리, 가슴, 병원, 듣다, 차갑다]
    misleading: [따끔, 열, 음악]
  - word: 휠체어
    synonyms: []
    translations: [wheelchair]
    hints: [바퀴, 경사로, 환자, 밀다, 병원, 앉다, 패럴림픽]
    misleading: [아기, 깁스, 장보기]

  # School and tools
  - word: 연필
    easy: true
    synonyms: []
    translations: [pencil, 펜슬]
    hints: [흑연, 깎다, 심, 지우개, 몽당, 글씨, 육각형]
    misleading: [잉크, 칠판, 먹물]
  - word: 지우개
    easy: true
    synonyms: []
    translations: [eraser, 이레이저]
    hints: [연필, 고무, 틀리다, 가루, 문지르다, 필통, 학용품]
    misleading: [수정액, 풀, 눈금]
  - word: 가위
    easy: true
    synonyms: []
    translations: [scissors, 시저스, 시저]
    hints: [자르다, 종이, 미용사, 엿장수, 싹둑, 오리다, 보자기]
    misleading: [도마, 풀, 톱날]
  - word: 크레파스
    easy: true
    synonyms: [크레용]
    translations: [crayon]
    hints: [색칠, 그림, 유치원, 스케치북, 알록달록, 부러지다, 미술]
    misleading: [팔레트, 칠판, 흑연]
  - word: 칠판
    synonyms: [흑판]
    translations: [blackboard, chalkboard, 블랙보드]
    hints: [분필, 교실, 선생님, 지우개, 초록, 낙서, 당번]
    misleading: [공책, 압정, 교탁]
  - word: 색종이
    easy: true
    synonyms: []
    translations: [colored paper, origami paper, 컬러 페이퍼]
    hints: [접다, 학, 오리다, 정사각형, 알록달록, 풀, 유치원]
    misleading: [스케치북, 신문, 물감]
  - word: 사전
    synonyms: []
    translations: [dictionary, 딕셔너리]
    hints: [단어, 뜻, 찾다, 두껍다, 국어, 가나다, 낱말]
    misleading: [소설, 수업, 일기]
  - word: 지도
    easy: true
    synonyms: []
    translations: [map, 맵]
    hints: [김정호, 길, 축척, 세계, 보물, 등고선, 내비게이션]
    misleading: [북쪽, 바늘, 둥글다]
  - word: 망치
    easy: true
    synonyms: [해머]
    translations: [hammer]
    hints: [못, 박다, 목수, 토르, 두드리다, 공구, 쾅쾅]
    misleading: [나사, 장작, 자르다]
  - word: 도끼
    synonyms: []
    translations: [axe, ax, 액스, 엑스]
    hints: [나무꾼, 장작, 산신령, 찍다, 발등, 패다, 연못]
    misleading: [못, 흥부, 벼]
  - word: 사다리
    easy: true
    synonyms: []
    translations: [ladder, 래더]
    hints: [오르다, 높이, 발판, 소방관, 이삿짐, 기대다, 지붕]
    misleading: [난간, 버튼, 밧줄]
  - word: 바늘
    synonyms: []
    translations: [needle, 니들]
    hints: [실, 꿰매다, 뾰족, 골무, 구멍, 찔리다, 도둑]
    misleading: [압정, 망치, 재단]
  - word: 자석
    synonyms: [마그넷, 지남철]
    translations: [magnet]
    hints: [쇠붙이, 붙다, 엔극, 끌어당기다, 냉장고, 말굽, 클립]
    misleading: [접착, 북쪽, 충전]
  - word: 돋보기
    synonyms: [확대경]
    translations: [magnifying glass, magnifier, 매그니파이어]
    hints: [볼록, 렌즈, 탐정, 할머니, 관찰, 햇빛, 글씨]
    misleading: [세균, 별, 반사]
  - word: 망원경
    synonyms: []
    translations: [telescope, 텔레스코프]
    hints: [별, 천문대, 갈릴레이, 멀리, 렌즈, 허블, 관측]
    misleading: [세균, 할머니, 셔터]
  - word: 나침반
    synonyms: [나침판]
    translations: [compass, 컴퍼스, 콤파스]
    hints: [북쪽, 방향, 바늘, 항해, 자석, 동서남북, 탐험]
    misleading: [축척, 알람, 등대]
  - word: 손전등
    synonyms: [플래시, 후레쉬, 회중전등, 후레시, 플래쉬]
    translations: [flashlight, torch, 플래시라이트]
    hints: [어둠, 건전지, 정전, 비추다, 캠핑, 동굴, 불빛]
    misleading: [심지, 천장, 등대]
  - word: 카메라
    easy: true
    synonyms: [사진기]
    translations: [camera]
    hints: [찰칵, 렌즈, 셔터, 필름, 찍다, 삼각대, 촬영]
    misleading: [액자, 통화, 별]
  - word: 컴퓨터
    easy: true
    synonyms: [피시, 피씨]
    translations: [computer, PC]
    hints: [키보드, 마우스, 모니터, 인터넷, 게임, 본체, 윈도우]
    misleading: [리모컨, 통화, 주판]
  - word: 휴대폰
    easy: true
    synonyms: [핸드폰, 휴대전화, 폰, 손전화]
    translations: [cellphone, mobile phone, phone, 셀폰, 모바일폰]
    hints: [통화, 문자, 충전, 갤럭시, 앱, 액정, 벨소리]
    misleading: [마우스, 채널, 블루투스]
  - word: 편지
    easy: true
    synonyms: [서신, 서한, 서찰, 서간]
    translations: [letter, 레터]
    hints: [봉투, 우표, 답장, 집배원, 사연, 쓰다, 추신]
    misleading: [상자, 일기, 기사]
  - word: 우표
    synonyms: []
    translations: [stamp, postage stamp, 스탬프]
    hints: [편지, 붙이다, 수집, 봉투, 소인, 톱니, 침]
    misleading: [인주, 지폐, 빨강]
  - word: 신문
    synonyms: [신문지]
    translations: [newspaper, 뉴스페이퍼]
    hints: [기사, 기자, 배달, 구독, 조간, 사설, 헤드라인]
    misleading: [앵커, 화보, 소설]
  - word: 동전
    easy: true
    synonyms: [주화, 코인]
    translations: [coin]
    hints: [저금통, 자판기, 거스름돈, 앞면, 쨍그랑, 백원, 던지다]
    misleading: [세종대왕, 지폐, 단추]
  - word: 소화기
    synonyms: []
    translations: [fire extinguisher, extinguisher, 익스팅귀셔]
    hints: [불, 빨강, 안전핀, 분말, 끄다, 비상, 분사]
    misleading: [사이렌, 물탱크, 성냥]
  - word: 마이크
    synonyms: [마이크로폰]
    translations: [microphone, mic]
    hints: [노래방, 가수, 소리, 연설, 에코, 인터뷰, 무대]
    misleading: [귀, 탬버린, 볼륨]
  - word: 현미경
    synonyms: []
    translations: [microscope, 마이크로스코프]
    hints: [세포, 세균, 렌즈, 배율, 실험실, 관찰, 미생물]
    misleading: [천문대, 탐정, 셔터]
  - word: 계산기
    synonyms: []
    translations: [calculator, 캘큘레이터]
    hints: [숫자, 더하기, 버튼, 곱하기, 수학, 두드리다, 가계부]
    misleading: [마우스, 채널, 눈금]
  - word: 건전지
    synonyms: [배터리, 전지, 밧데리, 빳데리]
    translations: [battery]
    hints: [리모컨, 방전, 플러스, 알칼리, 갈다, 볼트, 에너지]
    misleading: [콘센트, 철, 필라멘트]
  - word: 자물쇠
    synonyms: [자물통]
    translations: [lock, padlock, 락, 록, 패드록]
    hints: [잠그다, 비밀번호, 사물함, 남산, 채우다, 금고, 철컥]
    misleading: [꾸러미, 초인종, 경찰]
  - word: 성냥
    synonyms: []
    translations: [match, matches, 매치]
    hints: [불, 긋다, 소녀, 유황, 개비, 안데르센, 마찰]
    misleading: [심지, 가스, 이쑤시개]
  - word: 온도계
    synonyms: []
    translations: [thermometer, 서모미터, 써모미터]
    hints: [눈금, 수은, 섭씨, 영하, 재다, 빨강, 날씨]
    misleading: [그램, 북쪽, 초침]
  - word: 이어폰
    synonyms: []
    translations: [earphones, earbuds, 이어버드]
    hints: [귀, 음악, 꽂다, 블루투스, 꼬이다, 무선, 듣다]
    misleading: [노래방, 보석, 통화]
  - word: 자판기
    synonyms: [자동판매기]
    translations: [vending machine, 벤딩머신]
    hints: [동전, 음료수, 버튼, 캔, 커피, 거스름돈, 무인]
    misleading: [통장, 알바, 인형]
  - word: 저금통
    synonyms: []
    translations: [piggy bank, money box, 피기뱅크]
    hints: [돼지, 동전, 모으다, 용돈, 깨다, 땡그랑, 절약]
    misleading: [이자, 가죽, 비밀번호]

  # Toys and games
  - word: 윷놀이
    synonyms: [윷, 척사]
    translations: [yut, yutnori]
    hints: [도개걸, 설날, 말판, 던지다, 멍석, 막대기, 빽도]
    misleading: [주사위, 차다, 얼레]
  - word: 제기
    synonyms: [제기차기]
    translations: [jegi, hacky sack]
    hints: [발, 엽전, 술, 전통, 설날, 한지, 헐랭이]
    misleading: [말판, 얼레, 라켓]
  - word: 팽이
    synonyms: []
    translations: [spinning top, top, 탑, 톱]
    hints: [돌리다, 채, 얼음판, 빙글빙글, 줄, 회전, 인셉션]
    misleading: [얼레, 바람, 딱지]
  - word: 풍선
    easy: true
    synonyms: []
    translations: [balloon, 벌룬]
    hints: [불다, 헬륨, 터지다, 파티, 고무, 둥둥, 바람]
    misleading: [비누, 얼레, 바구니]
  - word: 인형
    easy: true
    synonyms: []
    translations: [doll, 돌]
    hints: [바비, 솜, 안다, 장난감, 테디베어, 소꿉놀이, 뽑기]
    misleading: [변신, 블록, 진열장]
  - word: 로봇
    easy: true
    synonyms: [로보트, 로보]
    translations: [robot]
    hints: [기계, 변신, 인공지능, 태권브이, 철, 조종, 건담]
    misleading: [비행접시, 바비, 블록]
  - word: 그네
    easy: true
    synonyms: []
    translations: [swing, 스윙]
    hints: [놀이터, 밀다, 춘향, 단오, 줄, 앞뒤, 흔들흔들]
    misleading: [내려오다, 균형, 철봉]
  - word: 미끄럼틀
    easy: true
    synonyms: [미끄럼대]
    translations: [slide, 슬라이드]
    hints: [놀이터, 내려오다, 경사, 계단, 엉덩이, 쌩, 워터파크]
    misleading: [줄, 균형, 철봉]
  - word: 시소
    easy: true
    synonyms: []
    translations: [seesaw]
    hints: [놀이터, 균형, 오르락내리락, 무게, 둘, 지렛대, 쿵덕]
    misleading: [춘향, 경사, 철봉]
  - word: 주사위
    synonyms: []
    translations: [dice, die, 다이스]
    hints: [정육면체, 던지다, 숫자, 보드게임, 점, 확률, 굴리다]
    misleading: [멍석, 트럼프, 큐브]
  - word: 퍼즐
    synonyms: []
    translations: [puzzle, jigsaw, 직소]
    hints: [조각, 맞추다, 그림, 완성, 빈칸, 끼우다, 판]
    misleading: [레고, 질문, 큐브]
  - word: 바둑
    synonyms: []
    translations: [baduk, go, 고]
    hints: [흑백, 이세돌, 알파고, 돌, 집, 기원, 대국]
    misleading: [장군, 퀸, 주사위]
  - word: 줄넘기
    easy: true
    synonyms: []
    translations: [jump rope, skipping rope, 점프로프]
    hints: [뛰다, 쌩쌩이, 돌리다, 운동, 손잡이, 권투, 이단]
    misleading: [허리, 영차, 고무]
  - word: 숨바꼭질
    easy: true
    synonyms: [숨기놀이]
    translations: [hide and seek, 하이드 앤드 시크]
    hints: [술래, 머리카락, 꼭꼭, 찾다, 꾀꼬리, 옷장, 들키다]
    misleading: [무궁화, 얼음, 보물]
  - word: 썰매
    easy: true
    synonyms: []
    translations: [sled, sleigh, 슬레드]
    hints: [눈, 루돌프, 겨울, 얼음판, 언덕, 산타, 타다]
    misleading: [리프트, 김연아, 바퀴]
  - word: 비눗방울
    easy: true
    synonyms: [비누방울]
    translations: [soap bubble, bubble, 버블]
    hints: [불다, 터지다, 둥둥, 투명, 무지개, 동그라미, 빨대]
    misleading: [헬륨, 이슬, 껌]
  - word: 눈사람
    easy: true
    synonyms: []
    translations: [snowman, 스노우맨, 스노맨]
    hints: [겨울, 당근, 굴리다, 녹다, 올라프, 목도리, 뭉치다]
    misleading: [산타, 처마, 허수아비]
  - word: 선물
    easy: true
    synonyms: []
    translations: [gift, present, 기프트, 프레젠트]
    hints: [포장, 생일, 리본, 상자, 산타, 주다, 깜짝]
    misleading: [배송, 봉투, 촛불]
  - word: 연날리기
    synonyms: []
    translations: [kite flying, 카이트 플라잉]
    hints: [얼레, 바람, 방패, 가오리, 실, 하늘, 설날]
    misleading: [헬륨, 말판, 프로펠러]
  - word: 줄다리기
    synonyms: []
    translations: [tug of war, 터그 오브 워]
    hints: [영차, 운동회, 당기다, 힘, 청군, 버티다, 단체]
    misleading: [쌩쌩이, 바통, 샅바]
  - word: 바람개비
    synonyms: [팔랑개비]
    translations: [pinwheel, 핀휠]
    hints: [돌다, 색종이, 수수깡, 날개, 빙글빙글, 압정, 불다]
    misleading: [네덜란드, 얼레, 전기]
  - word: 회전목마
    synonyms: []
    translations: [carousel, merry-go-round, 캐러셀, 메리고라운드]
    hints: [놀이공원, 빙글빙글, 음악, 오르락내리락, 조명, 타다, 유원지]
    misleading: [비명, 꼭대기, 경주]
  - word: 롤러코스터
    synonyms: [청룡열차]
    translations: [roller coaster]
    hints: [놀이공원, 비명, 스릴, 레일, 급강하, 안전바, 거꾸로]
    misleading: [해적, 빙글빙글, 칙칙폭폭]

  # Sport and music
  - word: 축구
    easy: true
    synonyms: []
    translations: [soccer, football, 사커, 풋볼]
    hints: [골키퍼, 월드컵, 손흥민, 공, 드리블, 오프사이드, 차다]
    misleading: [홈런, 덩크, 스파이크]
  - word: 야구
    synonyms: []
    translations: [baseball, 베이스볼]
    hints: [홈런, 투수, 방망이, 글러브, 삼진, 타자, 도루]
    misleading: [골키퍼, 덩크, 홀인원]
  - word: 농구
    synonyms: []
    translations: [basketball, 바스켓볼, 배스킷볼]
    hints: [덩크, 골대, 리바운드, 조던, 자유투, 드리블, 키다리]
    misleading: [스파이크, 홈런, 월드컵]
  - word: 탁구
    synonyms: [핑퐁]
    translations: [table tennis, ping-pong, 테이블 테니스]
    hints: [라켓, 네트, 중국, 스매시, 서브, 복식, 신유빈]
    misleading: [셔틀콕, 윔블던, 큐대]
  - word: 볼링
    synonyms: []
    translations: [bowling]
    hints: [핀, 스트라이크, 레인, 굴리다, 스페어, 공, 터키]
    misleading: [큐대, 홀인원, 빗자루]
  - word: 태권도
    easy: true
    synonyms: []
    translations: [taekwondo]
    hints: [발차기, 검은띠, 격파, 품새, 사범, 기합, 겨루기]
    misleading: [샅바, 업어치기, 글러브]
  - word: 씨름
    synonyms: []
    translations: [ssireum, korean wrestling, 코리안 레슬링]
    hints: [샅바, 모래판, 천하장사, 강호동, 황소, 들배지기, 단오]
    misleading: [일본, 격파, 글러브]
  - word: 수영
    easy: true
    synonyms: [헤엄]
    translations: [swimming, swim, 스위밍, 스윔]
    hints: [물안경, 자유형, 박태환, 다이빙, 레인, 물장구, 킥판]
    misleading: [산소통, 파도, 노]
  - word: 스키
    synonyms: []
    translations: [ski, skiing]
    hints: [눈, 리프트, 폴, 슬로프, 겨울, 고글, 활강]
    misleading: [김연아, 루돌프, 파도]
  - word: 낚시
    synonyms: [낚시질]
    translations: [fishing, 피싱]
    hints: [미끼, 찌, 강태공, 월척, 손맛, 지렁이, 입질]
    misleading: [그물, 엽총, 해녀]
  - word: 마라톤
    synonyms: []
    translations: [marathon]
    hints: [달리기, 완주, 손기정, 장거리, 아테네, 결승선, 지구력]
    misleading: [바통, 허들, 정상]
  - word: 양궁
    synonyms: []
    translations: [archery, 아처리]
    hints: [화살, 과녁, 금메달, 시위, 명중, 올림픽, 텐]
    misleading: [총, 다트, 펜싱]
  - word: 발레
    synonyms: []
    translations: [ballet]
    hints: [토슈즈, 백조, 발끝, 무용, 튀튀, 러시아, 호두까기]
    misleading: [빙판, 리본, 탱고]
  - word: 피아노
    easy: true
    synonyms: []
    translations: [piano]
    hints: [건반, 흑백, 체르니, 페달, 쇼팽, 악기, 학원]
    misleading: [활, 줄, 성당]
  - word: 바이올린
    synonyms: []
    translations: [violin]
    hints: [활, 턱, 현악기, 줄, 오케스트라, 송진, 파가니니]
    misleading: [건반, 피크, 명주실]
  - word: 기타
    synonyms: []
    translations: [guitar]
    hints: [줄, 코드, 피크, 튕기다, 밴드, 여섯, 어쿠스틱]
    misleading: [활, 건반, 스틱]
  - word: 장구
    synonyms: [장고]
    translations: [janggu, hourglass drum]
    hints: [사물놀이, 덩기덕, 채, 국악, 가죽, 장단, 모래시계]
    misleading: [놋쇠, 명주실, 스틱]
  - word: 가야금
    synonyms: [가얏고]
    translations: [gayageum]
    hints: [우륵, 열두, 국악, 뜯다, 명주실, 현악기, 오동나무]
    misleading: [왕산악, 덩기덕, 대나무]
  - word: 나팔
    synonyms: [나발]
    translations: [trumpet, bugle, horn, 트럼펫]
    hints: [불다, 금관, 기상, 군대, 빰빠라밤, 악기, 입술]
    misleading: [건반, 대나무, 심판]
  - word: 하모니카
    synonyms: []
    translations: [harmonica]
    hints: [불다, 옥수수, 입, 악기, 들숨, 구멍, 주머니]
    misleading: [리코더, 건반, 심판]
  - word: 호루라기
    synonyms: [호각, 휘슬, 호루루기]
    translations: [whistle]
    hints: [심판, 불다, 삑, 체육, 경찰, 경고, 신호]
    misleading: [리코더, 사이렌, 깃발]
  - word: 골프
    synonyms: []
    translations: [golf]
    hints: [홀인원, 캐디, 퍼팅, 박세리, 잔디, 버디, 벙커]
    misleading: [큐대, 홈런, 스트라이크]
  - word: 배드민턴
    synonyms: []
    translations: [badminton]
    hints: [셔틀콕, 라켓, 네트, 약수터, 안세영, 깃털, 스매시]
    misleading: [윔블던, 스파이크, 탁자]
  - word: 권투
    synonyms: [복싱]
    translations: [boxing]
    hints: [글러브, 링, 펀치, 잽, 챔피언, 라운드, 샌드백]
    misleading: [샅바, 품새, 업어치기]
  - word: 스케이트
    synonyms: []
    translations: [skate, skates, skating, 스케이팅]
    hints: [빙판, 김연아, 날, 쇼트트랙, 피겨, 링크, 겨울]
    misleading: [슬로프, 루돌프, 빗자루]
  - word: 등산
    synonyms: [산행, 등반]
    translations: [hiking, mountain climbing, 하이킹, 마운틴 클라이밍]
    hints: [정상, 배낭, 야호, 오르다, 약수터, 지팡이, 봉우리]
    misleading: [텐트, 완주, 돗자리]
  - word: 트로피
    synonyms: [우승컵, 우승배]
    translations: [trophy]
    hints: [시상식, 챔피언, 황금, 들어올리다, 대회, 일등, 진열장]
    misleading: [목, 종이, 임금]
  - word: 탬버린
    synonyms: [탬보린]
    translations: [tambourine]
    hints: [노래방, 흔들다, 찰랑찰랑, 악기, 동그라미, 박자, 치다]
    misleading: [삼각형, 딱딱, 에코]

  # Getting about
  - word: 자전거
    easy: true
    synonyms: []
    translations: [bicycle, bike, 바이크, 사이클, 바이시클]
    hints: [페달, 체인, 따르릉, 안장, 바퀴, 따릉이, 핸들]
    misleading: [엔진, 배달, 킥보드]
  - word: 버스
    easy: true
    synonyms: []
    translations: [bus]
    hints: [정류장, 기사, 노선, 하차벨, 교통카드, 손잡이, 종점]
    misleading: [미터기, 터널, 선로]
  - word: 택시
    synonyms: []
    translations: [taxi, cab, 캡]
    hints: [미터기, 기사, 할증, 승객, 요금, 호출, 잡다]
    misleading: [노선, 사이렌, 화물]
  - word: 기차
    easy: true
    synonyms: [열차]
    translations: [train, 트레인]
    hints: [칙칙폭폭, 철도, 역, 레일, 터널, 승무원, 무궁화호]
    misleading: [정류장, 활주로, 환승]
  - word: 지하철
    synonyms: [전철]
    translations: [subway, metro, 서브웨이, 메트로]
    hints: [환승, 노선도, 개찰구, 출근, 스크린도어, 역, 땅속]
    misleading: [칙칙폭폭, 정류장, 미터기]
  - word: 비행기
    easy: true
    synonyms: [항공기]
    translations: [airplane, plane, aeroplane, 에어플레인, 플레인]
    hints: [공항, 날개, 승무원, 활주로, 이륙, 조종사, 하늘]
    misleading: [프로펠러, 우주, 바구니]
  - word: 헬리콥터
    easy: true
    synonyms: [헬기, 헬리콥타]
    translations: [helicopter]
    hints: [프로펠러, 구조, 하늘, 수직, 잠자리, 착륙장, 두두두]
    misleading: [활주로, 리모컨, 바구니]
  - word: 소방차
    easy: true
    synonyms: [불자동차]
    translations: [fire engine, fire truck, 파이어트럭, 파이어엔진]
    hints: [빨강, 사이렌, 호스, 화재, 사다리, 출동, 물]
    misleading: [환자, 도둑, 안전핀]
  - word: 구급차
    easy: true
    synonyms: [앰뷸런스, 앰블런스, 엠뷸런스, 응급차]
    translations: [ambulance]
    hints: [환자, 사이렌, 병원, 들것, 출동, 이송, 양보]
    misleading: [호스, 도둑, 견인]
  - word: 오토바이
    synonyms: [모터사이클, 바이크]
    translations: [motorcycle, motorbike, 모터바이크]
    hints: [헬멧, 배달, 부릉부릉, 엔진, 할리, 바퀴, 폭주]
    misleading: [페달, 킥보드, 안전벨트]
  - word: 트럭
    easy: true
    synonyms: [화물차, 짐차, 화물자동차]
    translations: [truck, lorry]
    hints: [이삿짐, 싣다, 운송, 덤프, 적재함, 고속도로, 톤]
    misleading: [승객, 흙, 미터기]
  - word: 잠수함
    synonyms: [잠수정]
    translations: [submarine, 서브마린]
    hints: [바닷속, 어뢰, 수압, 해군, 심해, 노랑, 음파]
    misleading: [돛, 오리발, 갑판]
  - word: 로켓
    easy: true
    synonyms: [로케트]
    translations: [rocket]
    hints: [발사, 우주, 카운트다운, 누리호, 연료, 나사, 추진]
    misleading: [활주로, 외계인, 폭죽]
  - word: 신호등
    easy: true
    synonyms: []
    translations: [traffic light, 트래픽라이트]
    hints: [빨강, 초록, 횡단보도, 교차로, 깜빡, 멈춤, 건너다]
    misleading: [골목, 바다, 표지판]
  - word: 터널
    synonyms: []
    translations: [tunnel]
    hints: [산, 어둡다, 뚫다, 고속도로, 입구, 기차, 해저]
    misleading: [박쥐, 한강, 광부]
  - word: 낙하산
    synonyms: []
    translations: [parachute, 패러슈트, 파라슈트]
    hints: [스카이다이빙, 펼치다, 공수부대, 뛰어내리다, 하늘, 착지, 배낭]
    misleading: [바구니, 번지, 장마]
  - word: 굴착기
    synonyms: [굴삭기, 포클레인, 포크레인]
    translations: [excavator, digger, 엑스커베이터]
    hints: [공사장, 땅, 파다, 중장비, 삽, 흙, 궤도]
    misleading: [논밭, 시멘트, 화물]
  - word: 유모차
    synonyms: [유아차]
    translations: [stroller, pram, 스트롤러]
    hints: [아기, 밀다, 바퀴, 산책, 차양, 접다, 엄마]
    misleading: [환자, 장보기, 포대기]
  - word: 케이블카
    synonyms: []
    translations: [cable car, gondola, 곤돌라]
    hints: [남산, 매달리다, 줄, 전망, 공중, 통영, 정상]
    misleading: [버튼, 스키, 비명]
  - word: 뗏목
    synonyms: []
    translations: [raft, 래프트]
    hints: [통나무, 엮다, 무인도, 탈출, 표류, 강, 노]
    misleading: [돛, 어뢰, 고무]
  - word: 거북선
    synonyms: [귀선]
    translations: [turtle ship, 터틀십, 터틀쉽]
    hints: [이순신, 임진왜란, 철갑, 용머리, 한산도, 대포, 수군]
    misleading: [해골, 어뢰, 통나무]
  - word: 횡단보도
    synonyms: [건널목]
    translations: [crosswalk, pedestrian crossing, 크로스워크]
    hints: [신호등, 줄무늬, 보행, 초록불, 하양, 정지선, 손들기]
    misleading: [계단, 터널, 초원]
  - word: 열기구
    synonyms: []
    translations: [hot-air balloon, 핫에어벌룬]
    hints: [바구니, 하늘, 터키, 버너, 둥실둥실, 모래주머니, 비행]
    misleading: [프로펠러, 헬륨, 스카이다이빙]

  # Places
  - word: 학교
    easy: true
    synonyms: []
    translations: [school, 스쿨]
    hints: [선생님, 교실, 급식, 방학, 수업, 운동장, 숙제]
    misleading: [대출, 재롱잔치, 과외]
  - word: 병원
    easy: true
    synonyms: []
    translations: [hospital, 호스피털, 호스피탈]
    hints: [환자, 간호사, 응급실, 진료, 주사, 수술, 아프다]
    misleading: [조제, 사이렌, 침]
  - word: 도서관
    synonyms: []
    translations: [library, 라이브러리]
    hints: [책, 대출, 조용, 사서, 열람실, 반납, 공부]
    misleading: [베스트셀러, 유물, 급식]
  - word: 놀이터
    easy: true
    synonyms: []
    translations: [playground, 플레이그라운드]
    hints: [그네, 미끄럼틀, 시소, 모래, 아이들, 철봉, 정글짐]
    misleading: [롤러코스터, 조회, 산책]
  - word: 동물원
    easy: true
    synonyms: []
    translations: [zoo, 주]
    hints: [사육사, 우리, 코끼리, 사파리, 소풍, 구경, 기린]
    misleading: [상어, 온실, 목장]
  - word: 영화관
    synonyms: [극장, 시네마]
    translations: [cinema, movie theater, 무비 시어터]
    hints: [팝콘, 스크린, 예매, 상영, 좌석, 개봉, 어둡다]
    misleading: [리모컨, 무대, 마이크]
  - word: 박물관
    synonyms: []
    translations: [museum, 뮤지엄]
    hints: [유물, 전시, 루브르, 역사, 관람, 큐레이터, 견학]
    misleading: [화가, 대출, 사육사]
  - word: 목욕탕
    synonyms: [대중탕, 대중목욕탕]
    translations: [bathhouse, public bath, 배스하우스]
    hints: [때밀이, 사우나, 바나나우유, 탈의실, 뜨겁다, 바가지, 수증기]
    misleading: [양머리, 자유형, 변기]
  - word: 미용실
    synonyms: [미장원, 헤어숍, 헤어샵, 미용원]
    translations: [hair salon, salon, 헤어살롱, 살롱]
    hints: [파마, 염색, 커트, 머리, 가위, 드라이, 샴푸]
    misleading: [면도, 매니큐어, 때밀이]
  - word: 편의점
    synonyms: []
    translations: [convenience store, 컨비니언스 스토어]
    hints: [삼각김밥, 알바, 야간, 컵라면, 바코드, 도시락, 원플러스원]
    misleading: [카트, 흥정, 명품]
  - word: 시장
    synonyms: [장터, 저잣거리]
    translations: [market, 마켓]
    hints: [상인, 흥정, 남대문, 덤, 골목, 재래, 좌판]
    misleading: [카트, 명품, 바코드]
  - word: 은행
    synonyms: []
    translations: [bank, 뱅크]
    hints: [통장, 대출, 이자, 저축, 창구, 금고, 번호표]
    misleading: [소포, 돼지, 주식]
  - word: 공항
    synonyms: [비행장]
    translations: [airport, 에어포트]
    hints: [인천, 여권, 출국, 면세점, 활주로, 수하물, 탑승]
    misleading: [부두, 개찰구, 기내식]
  - word: 우체국
    synonyms: []
    translations: [post office, 포스트오피스]
    hints: [편지, 소포, 집배원, 등기, 제비, 빨강, 부치다]
    misleading: [통장, 민원, 신문]
  - word: 등대
    synonyms: []
    translations: [lighthouse, 라이트하우스]
    hints: [바다, 불빛, 항구, 방파제, 밤, 뱃길, 지기]
    misleading: [골목, 교차로, 남산]
  - word: 궁궐
    synonyms: [궁전, 대궐, 왕궁, 궁]
    translations: [palace, 팰리스, 팔레스]
    hints: [임금, 조선, 수문장, 광화문, 기와, 신하, 옥좌]
    misleading: [스님, 초가, 성벽]
  - word: 피라미드
    synonyms: [피라밋]
    translations: [pyramid]
    hints: [이집트, 파라오, 삼각형, 스핑크스, 무덤, 미라, 사막]
    misleading: [파리, 경주, 낙타]
  - word: 감옥
    synonyms: [교도소, 감방, 형무소, 감옥소, 깜빵]
    translations: [prison, jail, 프리즌, 제일]
    hints: [죄수, 창살, 탈출, 간수, 콩밥, 면회, 갇히다]
    misleading: [판사, 순찰, 새장]
  - word: 주유소
    synonyms: []
    translations: [gas station, petrol station, 가스 스테이션]
    hints: [가솔린, 자동차, 디젤, 셀프, 리터, 세차, 가득]
    misleading: [호두과자, 정비, 톨게이트]
  - word: 텐트
    synonyms: [천막]
    translations: [tent]
    hints: [캠핑, 침낭, 야영, 치다, 말뚝, 모닥불, 폴대]
    misleading: [파라솔, 돗자리, 통나무]
  - word: 노래방
    synonyms: [노래연습장, 가라오케]
    translations: [karaoke, noraebang]
    hints: [마이크, 탬버린, 점수, 코인, 반주, 예약, 십팔번]
    misleading: [게임, 콘서트, 양머리]
  - word: 분수
    synonyms: [분수대]
    translations: [fountain, 파운틴, 파운튼]
    hints: [물줄기, 광장, 솟다, 공원, 동전, 트레비, 뿜다]
    misleading: [절벽, 두레박, 잉어]
  - word: 우물
    synonyms: []
    translations: [well, 웰]
    hints: [두레박, 개구리, 도르래, 깊다, 파다, 긷다, 마을]
    misleading: [광장, 수도꼭지, 잉어]
  - word: 제주도
    synonyms: [제주, 탐라]
    translations: [jeju, jeju island]
    hints: [한라산, 감귤, 돌하르방, 해녀, 섬, 올레길, 흑돼지]
    misleading: [오징어, 해운대, 하와이]
  - word: 찜질방
    synonyms: []
    translations: [jjimjilbang, korean sauna, 코리안 사우나]
    hints: [양머리, 식혜, 땀, 불가마, 맥반석, 황토, 눕다]
    misleading: [때밀이, 탬버린, 화산]
  - word: 약국
    synonyms: [약방]
    translations: [pharmacy, drugstore, 파머시, 드럭스토어]
    hints: [처방전, 조제, 감기, 연고, 소화제, 비타민, 반창고]
    misleading: [수술, 침, 컵라면]
  - word: 백화점
    synonyms: []
    translations: [department store, 디파트먼트 스토어]
    hints: [쇼핑, 명품, 세일, 에스컬레이터, 상품권, 매장, 층]
    misleading: [흥정, 컵라면, 카트]
  - word: 수족관
    synonyms: [아쿠아리움]
    translations: [aquarium]
    hints: [물고기, 상어, 유리, 관람, 돌고래, 가오리, 터널]
    misleading: [사파리, 미끼, 자유형]
  - word: 온천
    synonyms: []
    translations: [hot spring, 핫스프링]
    hints: [뜨겁다, 유황, 일본, 노곤하다, 수안보, 목욕, 지하수]
    misleading: [양머리, 용암, 두레박]
  - word: 풍차
    synonyms: []
    translations: [windmill, 윈드밀]
    hints: [네덜란드, 날개, 돈키호테, 튤립, 돌다, 언덕, 방앗간]
    misleading: [수수깡, 타이머, 개울]
  - word: 이글루
    synonyms: [얼음집]
    translations: [igloo]
    hints: [북극, 에스키모, 눈, 벽돌, 둥글다, 이누이트, 춥다]
    misleading: [캠핑, 펭귄, 원시인]
  - word: 독도
    synonyms: []
    translations: [dokdo]
    hints: [동해, 울릉, 섬, 영토, 강치, 경비대, 갈매기]
    misleading: [감귤, 해운대, 고인돌]
  - word: 한옥
    synonyms: []
    translations: [hanok]
    hints: [기와, 온돌, 마루, 처마, 전주, 북촌, 창호지]
    misleading: [임금, 저고리, 층간소음]

  # People
  - word: 간호사
    synonyms: [간호원]
    translations: [nurse, 너스]
    hints: [나이팅게일, 주사, 병원, 환자, 링거, 천사, 돌보다]
    misleading: [집도, 조제, 청진기]
  - word: 경찰
    easy: true
    synonyms: [경찰관, 경관, 순경]
    translations: [police, police officer, policeman, 폴리스]
    hints: [도둑, 수갑, 범인, 체포, 파출소, 포돌이, 제복]
    misleading: [호스, 판결, 입대]
  - word: 선생님
    easy: true
    synonyms: [선생, 교사, 스승, 쌤, 교원]
    translations: [teacher, 티처]
    hints: [학교, 수업, 칠판, 담임, 숙제, 가르치다, 제자]
    misleading: [강의, 학부모, 반장]
  - word: 요리사
    synonyms: [셰프, 쉐프, 조리사]
    translations: [chef, cook, 쿡]
    hints: [주방, 레스토랑, 프라이팬, 앞치마, 음식, 레시피, 칼질]
    misleading: [서빙, 오븐, 원두]
  - word: 농부
    synonyms: [농사꾼, 농민, 농군, 농업인]
    translations: [farmer, 파머]
    hints: [논, 모내기, 밀짚모자, 수확, 트랙터, 밭, 씨앗]
    misleading: [그물, 참새, 목장]
  - word: 화가
    synonyms: [화백, 화공]
    translations: [painter, artist, 페인터, 아티스트]
    hints: [그림, 붓, 피카소, 물감, 이젤, 고흐, 베레모]
    misleading: [조각, 웹툰, 셔터]
  - word: 가수
    synonyms: []
    translations: [singer, 싱어]
    hints: [노래, 마이크, 콘서트, 앨범, 무대, 아이돌, 팬]
    misleading: [연기, 지휘, 개그]
  - word: 마술사
    synonyms: [요술사, 요술쟁이]
    translations: [magician, 매지션]
    hints: [비둘기, 모자, 트럼프, 속임수, 공연, 사라지다, 손재주]
    misleading: [빗자루, 저글링, 호그와트]
  - word: 군인
    synonyms: [병사, 병정, 장병]
    translations: [soldier, 솔저, 솔져]
    hints: [입대, 훈련, 총, 경례, 계급, 휴가, 철모]
    misleading: [수갑, 호스, 갑옷]
  - word: 해녀
    synonyms: [잠녀]
    translations: [haenyeo, woman diver]
    hints: [제주도, 물질, 전복, 잠수, 숨비소리, 소라, 바다]
    misleading: [그물, 지느러미, 산소통]
  - word: 스파이
    synonyms: [간첩, 첩자, 첩보원, 밀정, 공작원, 세작]
    translations: [spy, secret agent, 시크릿 에이전트]
    hints: [잠입, 기밀, 암호, 본드, 변장, 도청, 임무]
    misleading: [돋보기, 수갑, 표창]
  - word: 탐정
    synonyms: []
    translations: [detective, 디텍티브]
    hints: [셜록, 추리, 돋보기, 단서, 코난, 사건, 범인]
    misleading: [수갑, 잠입, 판결]
  - word: 도둑
    easy: true
    synonyms: [도둑놈, 도적, 절도범, 밤손님]
    translations: [thief, burglar, 시프, 씨프]
    hints: [훔치다, 복면, 담, 경찰, 금고, 살금살금, 빈집]
    misleading: [보물섬, 거짓말, 잠입]
  - word: 해적
    easy: true
    synonyms: []
    translations: [pirate, 파이럿, 파이어릿]
    hints: [보물, 안대, 갈고리, 선장, 해골, 앵무새, 카리브]
    misleading: [산속, 그물, 복면]
  - word: 공주
    easy: true
    synonyms: [왕녀]
    translations: [princess, 프린세스]
    hints: [드레스, 왕자, 디즈니, 궁전, 백설, 라푼젤, 티아라]
    misleading: [지팡이, 부케, 날개옷]
  - word: 아기
    easy: true
    synonyms: [애기, 아가, 갓난아기, 젖먹이, 갓난아이, 영아]
    translations: [baby, infant, 베이비]
    hints: [기저귀, 젖병, 응애, 유모차, 옹알이, 분유, 돌잔치]
    misleading: [유치원, 임신, 인형]
  - word: 할머니
    easy: true
    synonyms: [할매, 할미, 조모, 할멈]
    translations: [grandmother, grandma, granny, 그랜마, 그랜드마더]
    hints: [손주, 주름, 시골, 옛날이야기, 약손, 흰머리, 비녀]
    misleading: [수염, 이모, 잔소리]
  - word: 판사
    synonyms: [법관, 재판관]
    translations: [judge, 저지]
    hints: [법원, 선고, 망치, 유죄, 공정, 피고, 솔로몬]
    misleading: [의뢰인, 수갑, 호루라기]
  - word: 대통령
    synonyms: []
    translations: [president, 프레지던트]
    hints: [청와대, 선거, 임기, 백악관, 취임, 국가, 링컨]
    misleading: [옥좌, 여의도, 회사]
  - word: 광대
    synonyms: [어릿광대, 피에로, 삐에로]
    translations: [clown, 클라운]
    hints: [서커스, 분장, 빨간코, 저글링, 웃음, 풍선, 줄타기]
    misleading: [비둘기, 콘서트, 토슈즈]
  - word: 쌍둥이
    synonyms: [쌍생아]
    translations: [twins, twin, 트윈, 트윈스]
    hints: [똑같다, 일란성, 닮다, 둘, 형제, 헷갈리다, 출산]
    misleading: [반사, 짝꿍, 복사]

  # Tales
  - word: 산타
    easy: true
    synonyms: [산타클로스, 산타할아버지, 산타크로스]
    translations: [santa, santa claus]
    hints: [루돌프, 선물, 굴뚝, 크리스마스, 수염, 썰매, 양말]
    misleading: [트리, 당근, 산신령]
  - word: 도깨비
    easy: true
    synonyms: []
    translations: [dokkaebi, goblin, 고블린]
    hints: [방망이, 뿔, 혹부리, 뚝딱, 감투, 씨름, 메밀묵]
    misleading: [소복, 꼬리, 삼지창]
  - word: 유령
    synonyms: [귀신, 망령, 혼령]
    translations: [ghost, 고스트]
    hints: [무섭다, 투명, 공동묘지, 핼러윈, 으스스, 영혼, 흉가]
    misleading: [방망이, 송곳니, 붕대]
  - word: 마녀
    easy: true
    synonyms: []
    translations: [witch, 위치]
    hints: [빗자루, 주문, 독사과, 고깔, 저주, 매부리코, 가마솥]
    misleading: [날개, 비둘기, 송곳니]
  - word: 천사
    easy: true
    synonyms: []
    translations: [angel, 에인절, 엔젤]
    hints: [날개, 하늘, 고리, 착하다, 하양, 가브리엘, 수호]
    misleading: [나무꾼, 팅커벨, 뿔]
  - word: 인어
    easy: true
    synonyms: []
    translations: [mermaid, 머메이드]
    hints: [꼬리, 바다, 물거품, 목소리, 안데르센, 비늘, 에리얼]
    misleading: [전복, 나무꾼, 구두]
  - word: 외계인
    synonyms: [우주인, 에일리언, 에이리언]
    translations: [alien]
    hints: [비행접시, 화성, 이티, 초록, 침공, 행성, 더듬이]
    misleading: [기계, 공동묘지, 로켓]
  - word: 흡혈귀
    synonyms: [뱀파이어, 드라큘라]
    translations: [vampire]
    hints: [송곳니, 피, 마늘, 관, 십자가, 박쥐, 망토]
    misleading: [붕대, 보름달, 소복]
  - word: 허수아비
    synonyms: []
    translations: [scarecrow, 스케어크로, 스케어크로우]
    hints: [참새, 논, 밀짚모자, 가을, 오즈, 지푸라기, 들판]
    misleading: [진열장, 당근, 장승]
  - word: 보물
    synonyms: [보배, 보화]
    translations: [treasure, 트레저]
    hints: [상자, 지도, 해적, 금화, 숨기다, 섬, 소풍]
    misleading: [포장, 반지, 복권]
  - word: 구미호
    synonyms: []
    translations: [gumiho, nine-tailed fox, 나인 테일드 폭스]
    hints: [꼬리, 아홉, 둔갑, 간, 전설, 구슬, 홀리다]
    misleading: [방망이, 우물, 송곳니]
  - word: 미라
    synonyms: [미이라]
    translations: [mummy, 머미]
    hints: [붕대, 이집트, 파라오, 관, 방부제, 피라미드, 저주]
    misleading: [송곳니, 깁스, 소복]
  - word: 피노키오
    synonyms: []
    translations: [pinocchio]
    hints: [거짓말, 코, 제페토, 나무, 인형, 고래, 귀뚜라미]
    misleading: [네버랜드, 늑대, 구두]
  - word: 신데렐라
    synonyms: []
    translations: [cinderella]
    hints: [유리구두, 자정, 호박, 계모, 무도회, 왕자, 마차]
    misleading: [난쟁이, 물거품, 두꺼비]

  # Sky and weather
  - word: 달
    easy: true
    synonyms: [달님]
    translations: [moon, 문]
    hints: [밤, 토끼, 추석, 암스트롱, 위성, 크레이터, 차오르다]
    misleading: [반짝반짝, 낮, 화성]
  - word: 태양
    easy: true
    synonyms: [해, 해님, 햇님]
    translations: [sun, 선, 썬]
    hints: [낮, 뜨겁다, 일출, 눈부시다, 흑점, 동쪽, 노을]
    misleading: [토끼, 반짝반짝, 전구]
  - word: 지구
    easy: true
    synonyms: []
    translations: [earth, 어스, 얼스]
    hints: [행성, 둥글다, 자전, 온난화, 푸르다, 인류, 중력]
    misleading: [고리, 토끼, 축척]
  - word: 구름
    easy: true
    synonyms: []
    translations: [cloud, 클라우드]
    hints: [하늘, 뭉게뭉게, 솜사탕, 비, 둥실둥실, 흐리다, 손오공]
    misleading: [굴뚝, 새벽, 일곱]
  - word: 무지개
    easy: true
    synonyms: []
    translations: [rainbow, 레인보우, 레인보]
    hints: [일곱, 빨주노초파남보, 비, 하늘, 색깔, 프리즘, 반원]
    misleading: [북극, 노을, 물감]
  - word: 번개
    easy: true
    synonyms: [번갯불]
    translations: [lightning, 라이트닝]
    hints: [번쩍, 천둥, 피뢰침, 전기, 제우스, 먹구름, 피카츄]
    misleading: [우르릉, 폭죽, 강풍]
  - word: 태풍
    synonyms: []
    translations: [typhoon, 타이푼]
    hints: [바람, 여름, 폭우, 북상, 경보, 소용돌이, 기압]
    misleading: [진동, 장화, 쓰나미]
  - word: 안개
    synonyms: []
    translations: [fog, mist, 포그, 미스트]
    hints: [뿌옇다, 새벽, 자욱하다, 시야, 런던, 습기, 흐릿하다]
    misleading: [굴뚝, 황사, 풀잎]
  - word: 고드름
    synonyms: []
    translations: [icicle, 아이시클]
    hints: [처마, 겨울, 뾰족, 얼다, 수정, 매달리다, 녹다]
    misleading: [종유석, 우박, 당근]
  - word: 그림자
    easy: true
    synonyms: []
    translations: [shadow, 섀도, 섀도우, 쉐도우]
    hints: [빛, 검정, 따라오다, 피터팬, 실루엣, 바닥, 밟기]
    misleading: [반사, 메아리, 진흙]
  - word: 얼음
    easy: true
    synonyms: []
    translations: [ice, 아이스]
    hints: [차갑다, 녹다, 냉동실, 영하, 빙수, 투명, 땡]
    misleading: [처마, 함박눈, 바닐라]
  - word: 별똥별
    synonyms: [유성, 별똥]
    translations: [shooting star, meteor, 슈팅스타, 메테오]
    hints: [소원, 밤하늘, 떨어지다, 꼬리, 우주, 순간, 운석]
    misleading: [핼리, 폭죽, 은하수]

  # Land, water and plants
  - word: 바다
    easy: true
    synonyms: [해양]
    translations: [sea, ocean, 시, 씨, 오션]
    hints: [파도, 소금, 수평선, 고래, 여름, 갈매기, 푸르다]
    misleading: [민물, 잔잔, 계곡]
  - word: 폭포
    synonyms: [폭포수]
    translations: [waterfall, 워터폴]
    hints: [나이아가라, 절벽, 떨어지다, 물줄기, 계곡, 천지연, 쏟아지다]
    misleading: [광장, 수문, 서핑]
  - word: 사막
    synonyms: []
    translations: [desert, 데저트]
    hints: [낙타, 모래, 오아시스, 사하라, 선인장, 신기루, 건조]
    misleading: [파라솔, 파라오, 초원]
  - word: 화산
    synonyms: []
    translations: [volcano, 볼케이노]
    hints: [용암, 폭발, 분화구, 마그마, 천지, 폼페이, 현무암]
    misleading: [진동, 온천, 소방관]
  - word: 동굴
    easy: true
    synonyms: [굴]
    translations: [cave, 케이브]
    hints: [박쥐, 종유석, 어둡다, 원시인, 메아리, 석회암, 벽화]
    misleading: [고속도로, 광부, 두레박]
  - word: 갯벌
    synonyms: [개펄, 뻘, 펄]
    translations: [mudflat, tidal flat, 머드플랫]
    hints: [썰물, 조개, 진흙, 서해, 낙지, 장화, 호미]
    misleading: [파라솔, 악어, 소금]
  - word: 모닥불
    synonyms: [화톳불]
    translations: [campfire, bonfire, 캠프파이어]
    hints: [장작, 캠핑, 타닥타닥, 마시멜로, 둘러앉다, 기타, 밤]
    misleading: [심지, 굴뚝, 폭죽]
  - word: 모래
    easy: true
    synonyms: []
    translations: [sand, 샌드]
    hints: [사막, 해변, 놀이터, 알갱이, 두꺼비집, 삽, 씨름]
    misleading: [찰흙, 조약돌, 소금]
  - word: 다이아몬드
    synonyms: [금강석, 다이아]
    translations: [diamond]
    hints: [보석, 캐럿, 반지, 단단하다, 반짝, 탄소, 청혼]
    misleading: [조개, 빨강, 금괴]
  - word: 장미
    easy: true
    synonyms: [장미꽃]
    translations: [rose, 로즈]
    hints: [가시, 빨강, 꽃다발, 고백, 오월, 향기, 넝쿨]
    misleading: [네덜란드, 어버이날, 사막]
  - word: 해바라기
    easy: true
    synonyms: []
    translations: [sunflower, 선플라워, 썬플라워]
    hints: [노랑, 씨앗, 고흐, 여름, 키다리, 꽃, 햄스터]
    misleading: [홀씨, 울타리, 가시]
  - word: 민들레
    easy: true
    synonyms: []
    translations: [dandelion, 댄덜라이언, 단델리온]
    hints: [홀씨, 노랑, 불다, 길가, 솜털, 봄, 일편단심]
    misleading: [고흐, 울타리, 클로버]
  - word: 무궁화
    synonyms: []
    translations: [rose of sharon, hibiscus, 히비스커스]
    hints: [애국가, 삼천리, 훈장, 대한민국, 술래, 분홍, 상징]
    misleading: [여의도, 김소월, 건곤감리]
  - word: 벚꽃
    synonyms: [벚나무꽃]
    translations: [cherry blossom, sakura, 체리블로섬, 사쿠라]
    hints: [봄, 진해, 분홍, 여의도, 흩날리다, 축제, 엔딩]
    misleading: [김소월, 애국가, 노랑]
  - word: 선인장
    synonyms: []
    translations: [cactus, 캑터스, 칵투스]
    hints: [가시, 사막, 화분, 멕시코, 다육, 건조, 따갑다]
    misleading: [알로에, 밤송이, 낙타]
  - word: 대나무
    synonyms: []
    translations: [bamboo, 뱀부, 밤부]
    hints: [판다, 담양, 마디, 죽순, 곧다, 사군자, 피리]
    misleading: [송진, 억새, 유칼립투스]
  - word: 소나무
    synonyms: [솔]
    translations: [pine, pine tree, 파인, 파인트리]
    hints: [남산, 송진, 상록수, 애국가, 침엽수, 송편, 바늘]
    misleading: [마디, 도토리, 크리스마스]
  - word: 단풍
    synonyms: [단풍잎]
    translations: [autumn leaves, fall foliage, 폴리지]
    hints: [가을, 울긋불긋, 설악산, 빨강, 캐나다, 물들다, 내장산]
    misleading: [빗자루, 진해, 새싹]
  - word: 씨앗
    easy: true
    synonyms: [씨, 종자]
    translations: [seed, 시드]
    hints: [심다, 싹, 뿌리다, 흙, 봄, 농부, 발아]
    misleading: [수확, 줄기, 꽃가루]
  - word: 화분
    synonyms: []
    translations: [flowerpot, plant pot, 플라워팟]
    hints: [흙, 베란다, 식물, 물, 심다, 받침, 개업]
    misleading: [꽃다발, 텃밭, 된장]

  # Days and customs
  - word: 태극기
    easy: true
    synonyms: []
    translations: [taegukgi, korean flag, 코리안 플래그]
    hints: [건곤감리, 대한민국, 게양, 광복절, 펄럭, 만세, 유관순]
    misleading: [삼천리, 동해물, 올림픽]
  - word: 생일
    easy: true
    synonyms: [생신, 생일날, 탄생일, 탄신일]
    translations: [birthday, 버스데이, 벌스데이]
    hints: [케이크, 미역국, 축하, 촛불, 선물, 파티, 나이]
    misleading: [떡국, 산타, 부케]
  - word: 결혼식
    synonyms: [혼례, 혼례식, 웨딩, 혼인식]
    translations: [wedding]
    hints: [신부, 부케, 축의금, 주례, 드레스, 하객, 청첩장]
    misleading: [돌잡이, 학사모, 프러포즈]
  - word: 소풍
    easy: true
    synonyms: [피크닉]
    translations: [picnic]
    hints: [김밥, 돗자리, 도시락, 보물찾기, 봄, 공원, 유치원]
    misleading: [텐트, 청군, 여권]
  - word: 불꽃놀이
    synonyms: []
    translations: [fireworks, 파이어웍스, 파이어워크]
    hints: [여의도, 밤하늘, 펑펑, 축제, 화약, 터지다, 화려하다]
    misleading: [장작, 소원, 천둥]
  - word: 추석
    synonyms: [한가위, 중추절]
    translations: [chuseok]
    hints: [송편, 보름달, 성묘, 명절, 차례, 귀성길, 강강술래]
    misleading: [떡국, 세배, 부럼]
  - word: 한글
    synonyms: [훈민정음]
    translations: [hangul, hangeul, korean alphabet]
    hints: [세종대왕, 자음, 모음, 기역, 집현전, 문자, 받아쓰기]
    misleading: [알파벳, 천자문, 사전]
