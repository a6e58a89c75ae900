# Model-labelled English lists. Entries have spaces between them.
# An entry for a word in the first six lists replaces the origin that en-words.tsv.xz derived for it.

# Only their letters suggest another word.
whole: >
  alphabet capability carbide discard flatten format innovation justice litany mandate mangrove mayhem mentor
  mildew nutmeg peptide rampage singleton snippet tangent vanguard warwick uniform chapman kidnap leeway
  butter baby bully coward early evening even feed flatter forty hinder holy homer lottery martian missy mummy
  normal normative party petty polish pollard puppy rampant ready ritual sectarian suit summary supper tidy
  tier weary wedding warped daddy corner hammer number tower flower shower sewer letter ladder manner matter
  mother brother summer pepper copper dinner finger ginger liver river shoulder spider tiger winter banner
  beaker badger lobster oyster hamster monster rooster sister master mister rocket pocket ticket cricket
  jacket bucket blanket basket bullet carpet helmet magnet market planet puppet racket socket trumpet wallet
  comet mallet fairy belly berry bunny candy city jelly lily penny pony silly tiny busy body pudding herring
  ceiling morning stocking dumpling sibling darling viking spring string sling swing awning bunting shilling
  during nothing news mars series species lens chess moss canvas cola dive genus logos taxis roma trivia
  stamina compare contact hostile illiterate message piston poison software standard particular gutter buffer
  caravan drive rational terminal organic layer radial wilderness tuna opera pizza harbor doctor tailor mirror
  pillar collar dollar cellar mayor motor razor anchor organ kitchen mitten garden raven cabbage cottage
  garage sausage passage million office carrot parrot pumpkin napkin hammock donkey monkey turkey hockey honey
  money barber beaver bitter career center chapter cover dagger diaper eager gender lumber offer panther power
  proper quarter rubber scooter silver soccer temper tender timber whisker mushroom cartoon cocoon lagoon
  carnation forest dragon wagon season lesson person prison bacon button igloo sandwich cocktail cotton
  mattress address witness business harness window pillow robot satin pirate palace caterpillar wolfram tattoo
  cooky hemlock mandrake burlap rampart potash portfolio polyester gravity phony heavy hardy livery steady
  sissy tonic crazy facility antelope binoculars brandy brisket butcher cartridge clover county crater gravy
  orchard orchid manger marshal molar mosaic partridge shaman skillet stove terrier traitor whiskey factory
  accordion apartment lieutenant cursor pasty nappy battery panties panty sawyer swansea harper sanders
  manning anchorage presence presently calculus lineage suitable representation represent starbucks cabriolet
  penitentiary pendragon cornice liquorice antagonize ramshackle plantain hypertrophy batten bally starkey
  coffey bridgette placard capsize humdrum fanfare bandy sandoval witherspoon easter cornish hammerstein

compounds: >
  breakfast=break+fast cupboard=cup+board dragonfly=dragon+fly firewall=fire+wall lunchbox=lunch+box
  motorway=motor+way toolkit=tool+kit vineyard=vine+yard webcam=web+cam stepdad=step+dad coconut=nut
  walnut=nut hazelnut=hazel+nut necklace=neck+lace airspace=air+space gemstone=gem+stone joystick=joy+stick
  keystone=key+stone lipstick=lip+stick shortstop=short+stop subspace=space hamburger=burger
  cheeseburger=cheese+burger hamstring=string itself=self earring=ear+ring cobweb=web mermaid=maid
  werewolf=wolf raspberry=berry cranberry=berry mulberry=berry bicycle=cycle tricycle=cycle unicycle=cycle
  motorcycle=motor+cycle triangle=angle rectangle=angle telephone=phone television=vision microphone=phone
  submarine=marine forehead=head pineapple=pine+apple handkerchief=hand+kerchief lighthouse=light+house
  ladybug=lady+bug ladybird=lady+bird reindeer=deer lollipop=lolly+pop scarecrow=scare+crow
  chopstick=chop+stick grasshopper=grass+hopper woodpecker=wood+pecker hummingbird=humming+bird
  salesman=sale+man batsman=bat+man yesterday=day teenager=teen+age honeymoon=honey+moon nightmare=night
  bonfire=fire starfish=star+fish iceberg=ice+berg iceland=ice+land monday=day tuesday=day wednesday=day
  thursday=day friday=day saturday=day grandma=grand+ma grandpa=grand+pa seesaw=see+saw tiptoe=tip+toe
  hotdog=hot+dog teacup=tea+cup pickaxe=pick+axe oxtail=ox+tail ponytail=pony+tail upstairs=up+stairs
  makeup=make+up pickup=pick+up email=mail ebook=book tshirt=shirt xray=ray spiderman=spider+man
  birthday=birth+day wheelbarrow=wheel+barrow windmill=wind+mill shepherd=herd microscope=scope
  lawnmower=lawn+mower chestnut=nut sunday=sun+day warship=war+ship battleship=battle+ship
  spaceship=space+ship starship=star+ship airship=air+ship steamship=steam+ship flagship=flag+ship
  gunship=gun+ship pigtail=pig+tail zookeeper=zoo+keeper batman=bat+man superman=super+man backup=back+up
  lineup=line+up indoor=door onboard=board facebook=face+book bitcoin=bit+coin playstation=play+station
  microwave=wave pigsty=pig+sty eggnog=egg copilot=pilot warthog=wart+hog gameplay=game+play
  lockdown=lock+down wellbeing=well+being highschool=high+school grandkids=grand+kid hitman=hit+man
  ironman=iron+man rockstar=rock+star superbowl=super+bowl timeframe=time+frame leaderboard=leader+board
  whistleblower=whistle+blower chinatown=china+town frenchman=french+man bluetooth=blue+tooth
  ghostbusters=ghost minecraft=mine+craft

derived: >
  kitten=kitty kitty=kitten doggie=dog doggy=dog horsey=horse horsie=horse ducky=duck duckie=duck fishy=fish
  froggy=frog piggie=pig piglet=pig owlet=owl eaglet=eagle duckling=duck gosling=goose droplet=drop
  booklet=book leaflet=leaf princess=prince lioness=lion tigress=tiger actress=actor waitress=waiter
  empress=emperor duchess=duke heroine=hero heroic=hero pianist=piano cellist=cello scientist=science
  scientific=science magician=magic musician=music librarian=library comedian=comedy electrician=electric
  ballerina=ballet cyclist=cycle icicle=ice fortress=fort bridal=bride hacker=hack walker=walk
  leadership=leader homelessness=homeless mathematics=math examination=exam information=inform
  mythology=myth figurine=figure medallion=medal hatred=hate kiddie=kid rotten=rot reddish=red zipper=zip
  hopper=hop rapper=rap topper=top laboratory=lab zoological=zoo volcanic=volcano angelic=angel
  oceanic=ocean fiery=fire wintry=winter hungry=hunger angry=anger thirsty=thirst song=sing strength=strong
  length=long warmth=warm depth=deep width=wide growth=grow thievery=thief piracy=pirate wizardry=wizard
  jewelry=jewel jewellery=jewel bakery=bake baker=bake dentistry=dentist clothes=cloth clothing=cloth
  bathe=bath breathe=breath laughter=laugh marriage=marry golden=gold wooden=wood woolen=wool frozen=freeze
  freezer=freeze childish=child snowy=snow circular=circle triangular=triangle muscular=muscle
  monstrous=monster robotic=robot magnetic=magnet lemonade=lemon planetary=planet gardener=garden
  motorist=motor slippery=slip prisoner=prison burglary=burglar forester=forest pearly=pearl guardian=guard
  pottery=pot planter=plant treasurer=treasure widower=widow sweetie=sweet trooper=troop shaker=shake

plurals: >
  people=person children=child mice=mouse lice=louse geese=goose feet=foot teeth=tooth oxen=ox dice=die
  cacti=cactus octopi=octopus fungi=fungus hippopotami=hippopotamus pence=penny women=woman men=man
  binoculars=binocular

spellings: >
  grey=gray donut=doughnut aeroplane=airplane pyjamas=pajamas aluminium=aluminum mum=mom mommy=mom
  moustache=mustache plough=plow tyre=tire kerb=curb cheque=check gaol=jail yoghurt=yogurt
  omelette=omelet whisky=whiskey ax=axe barbeque=barbecue bbq=barbecue sceptre=scepter sledge=sled
  racquet=racket chilli=chili catsup=ketchup faerie=fairy okay=ok

# Related by history or by a rare sense, and a table might rule either way.
faded: >
  army=arm armor=arm armour=arm bowling=bowl boxing=box boxer=box training=train trainer=train bearing=bear
  tired=tire dressing=dress dresser=dress drawer=draw sweater=sweat cookie=cook movie=move waiter=wait
  ruler=rule poster=post porter=port poker=poke jumper=jump batter=bat bumper=bump tanker=tank parking=park
  railing=rail lightning=light cracker=crack holiday=day bracelet=brace bandage=band tablet=table
  chicken=chick carriage=car corny=corn handy=hand buggy=bug booking=book signal=sign signature=sign
  penthouse=house peacock=pea+cock cockpit=pit bulldozer=bull sneaker=sneak trailer=trail counter=count
  folder=fold locker=lock hanger=hang sticker=stick sticky=stick stocky=stock catty=cat batty=bat cocky=cock
  starboard=star slipper=slip funny=fun husky=husk brownie=brown moody=mood florist=flower floral=flower
  nasal=nose dental=dentist theft=thief bleed=blood height=high flight=fly shepherd=sheep hamburger=ham
  wardrobe=robe island=land referee=refer president=preside marshmallow=marsh saxophone=phone xylophone=phone
  thermometer=meter cavern=cave mountain=mount shamrock=rock primrose=rose tadpole=pole cauliflower=flower
  nursery=nurse luggage=lug warrior=war chestnut=chest landscape=land footage=foot official=office horny=horn
  pressure=press elevation=elevate reboot=boot fencing=fence handle=hand handling=hand bowler=bowl
  offspring=spring farewell=well jackpot=pot coaster=coast twilight=light baggage=bag presentation=present
  presenter=present stoned=stone microwave=micro microscope=micro microphone=micro lightly=light
  deserted=desert locket=lock waver=wave courtship=court sheepish=sheep seedy=seed ratty=rat heady=head
  hammy=ham potty=pot bearish=bear bullish=bull alienate=alien sandalwood=sandal+wood deserter=desert
  bearable=bear

# Plurals that name another thing than their singular, so neither is a right guess for the other.
other_plurals: glasses shorts pants tights goods spectacles checkers trunks braces customs jeans woods

# Verbs whose -ing form names the same thing, unlike paint and painting, or fish and fishing.
activities: >
  swim run dance sing jump sleep walk climb hike jog juggle sneeze laugh cry yawn snore whisper hug kiss
  dive read write knit sew crawl hop skip kick throw clap cough hiccup tickle wink whistle smile dream
  scream shout eat fight race wrestle bake rain snow

# Names and English words that are also some card in Spanish, French or German, and are likelier meant as such.
lookalikes: >
  cafe cafes pic mono micro corona maestro montana tina leon lowe reno morse douche medusa adler strauss bauer
  koch marin berger castillo collier castor col coco mani puerto rio lama tuba timbre tableau revue eclair
  crepe canape mascara tortilla armband angst hummer citron chenille baguettes

# Said alone, these are likelier a scrap of talk than a hint, so a rhyme or near sound is only doubtful.
chatter: >
  that this these those what which who whose how why when where there then than now you your me my he him his
  she her we us our they them their it its is are was were am be been do does did has have had and but or if
  so as at by for from of on to with not no yes yeah

# The same thing to some players and a broader or neighbouring one to others, so only doubtful.
near_synonyms: >
  perfume=scent flag=banner sunset=dusk cow=cattle stadium=arena wedding=marriage staircase=steps
  subway=underground bandage=dressing beach=shore tornado=cyclone teacher=instructor detective=investigator
  tunnel=underpass scientist=researcher treasure=riches turtle=tortoise pigeon=dove rabbit=hare oven=stove
  castle=fortress toilet=bathroom

# No part of a word's meaning: "jack in the box" is not given away by "in".
fillers: a an the of and in on at to for with it its is my your some this that o n s
articles: a an the some my to el la los las un una le les l une der die das ein eine

# What a dreamer may put round a guess. An underscore stands for a space.
before_guess: >
  a an the some um uh er erm hmm oh ah well so okay ok maybe perhaps probably definitely surely just like its
  it_is is_it thats that_is is_that it_must_be must_be it_might_be might_be could_it_be it_could_be
  it_has_to_be i_think i_guess i_say i_believe i_reckon id_say ill_say i_would_say how_about what_about
  the_word_is the_answer_is my_answer_is is of yeah yes yep hm hmmm umm uhh ooh aha right alright actually
  obviously clearly i_know i_dont_know dunno got_it ive_got_it i_got_it i im id ill i_am i_will i_would gonna
  going_to have_to say guess guessing think thinking believe reckon bet suppose go_with going_with go_for
  lets_say lets_go_with lets_try pretty_sure sure that it this was would_be could_be should_be may_be
  has_to_be gotta_be got_to_be would_it_be might_it_be can_it_be sounds_like seems_like something_like word
  answer final_answer kind_of sort_of pair_of piece_of slice_of cup_of glass_of bowl_of bunch_of
after_guess: >
  maybe perhaps probably please then right i_think i_guess is_it isnt_it again i_suppose i_reckon i_believe
  or_something or_so final_answer is_my_guess is_my_answer is_the_word yeah yes obviously of_course for_sure
  surely definitely um uh

# The dictionary has a noun for each of these, but in talk they describe, judge or refer: "I think it's a shame".
no_things: >
  good bad better best worse worst great fine okay ok nice cool right wrong true false correct real sure fair easy hard
  tough simple obvious possible impossible important interesting funny silly crazy mad weird odd strange normal usual
  common special different same similar enough plenty more less most least much many few little lot lots bit bits
  big small large long short tall high low wide deep thin fat heavy round flat soft loud quiet fast slow quick hot cold
  warm wet dry dark bright clean dirty sweet sour bitter sharp old new young early late close near far alive dead living
  red yellow green blue purple pink brown black white grey gray edible expensive cheap free full empty open ready safe
  over done gone lost left last next first second third other another whole half double final general particular main
  working going coming getting doing being saying thinking looking talking listening happening raining starting
  cheating joking kidding lying trying playing waiting recording running moving making taking using
  thing things stuff something nothing anything everything someone somebody nobody anyone everyone one ones
  idea problem question answer reason point matter issue case fact way sort kind type part side end start beginning
  middle rest bother trouble shame pity mess mistake joke laugh fun chance choice option plan deal job work use need
  worth sense difference difficulty possibility example instance situation decision opinion view thought feeling
  turn go time times moment minute while day week year today tonight tomorrow yesterday now then here there
  word words hint hints clue clues guess foul rule rules score points go try pass round tie draw win noun verb rhyme
  dreamer host people person guy guys mate dude folks everybody course thanks please sorry yes yeah no well like
  pain nightmare disaster bummer struggle stretch gamble risk waste must classic beauty goner secret surprise
  level amount number price cost size colour color shape name place area process system design project product
  meeting function feature information data result effect change bonus total sum average standard basic
  hell damn shit crap fuck god bollocks rubbish nonsense
