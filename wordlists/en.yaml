# The English deck for When I Dream. The words and all their lists are model-labelled.
#
#   word          what the card shows
#   easy          true if a six-year-old knows the word; left out otherwise
#   synonyms      words of the same meaning: right as a guess, a foul as a hint.
#                 Never associations, kinds or broader classes
#   translations  the word in Korean (loanword included), Spanish, French and German: a foul as
#                 a hint. Those spelled like the English word are left out
#   hints         legal one-word hints, best first
#   misleading    legal one-word hints that lead to a neighbouring wrong answer
#
# Quote anything that YAML would not read as text, such as "no", "on" or "12".

format: 1
language: en
cards:
  # Pets and farm animals
  - word: cat
    easy: true
    synonyms: [kitty, kitty cat, pussycat, puss, moggy, feline]
    translations: [고양이, 캣, gato, chat, Katze]
    hints: [meow, purr, whiskers, litter, claws, paws, tabby]
    misleading: [bark, leash, hamster]
  - word: dog
    easy: true
    synonyms: [doggy, doggie, pooch, hound, canine]
    translations: [개, 강아지, 도그, perro, chien, Hund]
    hints: [bark, leash, fetch, kennel, bone, poodle, loyal]
    misleading: [howl, meow, fox]
  - word: horse
    easy: true
    synonyms: [horsey, steed, equine]
    translations: [말, 호스, caballo, cheval, Pferd]
    hints: [gallop, saddle, neigh, stable, mane, jockey, hooves]
    misleading: [stripes, hump, bray]
  - word: rabbit
    easy: true
    synonyms: [bunny, bunny rabbit]
    translations: [토끼, 래빗, conejo, lapin, Kaninchen, Hase]
    hints: [carrot, hop, ears, burrow, Easter, hutch, fluffy]
    misleading: [pouch, wheel, acorn]
  - word: donkey
    easy: true
    synonyms: [ass, jackass, burro]
    translations: [당나귀, 나귀, 동키, asno, âne, Esel]
    hints: [bray, stubborn, mule, ears, grey, cart, hooves]
    misleading: [gallop, desert, wool]
  - word: chicken
    easy: true
    synonyms: [hen, chook]
    translations: [닭, 치킨, pollo, gallina, poulet, poule, Huhn, Hähnchen]
    hints: [cluck, coop, egg, nuggets, peck, poultry, feathers]
    misleading: [quack, gobble, pond]
  - word: cow
    easy: true
    synonyms: [cattle, moo cow]
    translations: [소, 암소, 젖소, 카우, vaca, vache, Kuh]
    hints: [milk, udder, dairy, beef, calf, pasture, graze]
    misleading: [wool, oink, bleat]
  - word: pig
    easy: true
    synonyms: [piggy, hog, swine]
    translations: [돼지, 피그, cerdo, puerco, cochon, Schwein]
    hints: [oink, bacon, mud, snout, pork, sty, truffle]
    misleading: [moo, horns, wool]
  - word: sheep
    easy: true
    synonyms: []
    translations: [양, oveja, mouton, Schaf]
    hints: [wool, flock, fleece, bleat, lamb, graze, counting]
    misleading: [beard, udder, llama]
  - word: turkey
    synonyms: []
    translations: [칠면조, 터키, pavo, guajolote, dinde, dindon, Truthahn, Pute]
    hints: [Thanksgiving, gobble, stuffing, roast, bird, gravy, cranberry]
    misleading: [cluck, quack, coop]
  - word: hamster
    easy: true
    synonyms: []
    translations: [햄스터, hámster]
    hints: [wheel, cheeks, cage, rodent, pet, sawdust, furry]
    misleading: [cheese, trap, acorn]
  - word: duck
    easy: true
    synonyms: [ducky, duckie]
    translations: [오리, 덕, pato, canard, Ente]
    hints: [quack, pond, waddle, bill, mallard, webbed, rubber]
    misleading: [honk, cluck, graceful]
  - word: mouse
    easy: true
    synonyms: [mousie]
    translations: [쥐, 생쥐, 마우스, ratón, souris, Maus]
    hints: [cheese, squeak, trap, rodent, computer, tiny, tail]
    misleading: [sewer, wheel, keyboard]

  # Wild animals
  - word: elephant
    easy: true
    synonyms: []
    translations: [코끼리, 엘리펀트, elefante, éléphant, Elefant]
    hints: [trunk, tusks, huge, ivory, grey, ears, memory]
    misleading: [horn, wallow, mammoth]
  - word: giraffe
    easy: true
    synonyms: []
    translations: [기린, 지라프, jirafa, girafe]
    hints: [neck, tall, spots, Africa, safari, leaves, zoo]
    misleading: [stripes, hump, ostrich]
  - word: lion
    easy: true
    synonyms: []
    translations: [사자, 라이언, león, Löwe]
    hints: [mane, roar, pride, king, savanna, cub, Africa]
    misleading: [stripes, spots, fastest]
  - word: tiger
    easy: true
    synonyms: []
    translations: [호랑이, 범, 타이거, tigre]
    hints: [stripes, orange, Bengal, roar, jungle, India, predator]
    misleading: [mane, spots, savanna]
  - word: zebra
    easy: true
    synonyms: []
    translations: [얼룩말, 지브라, cebra, zèbre]
    hints: [stripes, crossing, Africa, herd, hooves, safari, barcode]
    misleading: [saddle, bamboo, neck]
  - word: monkey
    easy: true
    synonyms: []
    translations: [원숭이, 몽키, mono, singe, Affe]
    hints: [banana, swing, cheeky, jungle, tail, climb, primate]
    misleading: [silverback, slow, bamboo]
  - word: gorilla
    synonyms: []
    translations: [고릴라, gorila, gorille]
    hints: [silverback, ape, chest, jungle, strong, knuckles, hairy]
    misleading: [tail, cheeky, honey]
  - word: kangaroo
    easy: true
    synonyms: []
    translations: [캥거루, canguro, kangourou, Känguru]
    hints: [pouch, Australia, hop, joey, boxing, outback, marsupial]
    misleading: [eucalyptus, carrot, pond]
  - word: koala
    synonyms: [koala bear]
    translations: [코알라]
    hints: [eucalyptus, Australia, sleepy, marsupial, grey, tree, cuddly]
    misleading: [bamboo, hop, slow]
  - word: panda
    easy: true
    synonyms: [panda bear, giant panda]
    translations: [판다, 팬더, oso panda, Pandabär]
    hints: [bamboo, China, patches, endangered, zoo, cuddly, chubby]
    misleading: [eucalyptus, stripes, honey]
  - word: camel
    easy: true
    synonyms: []
    translations: [낙타, 카멜, camello, chameau, Kamel]
    hints: [hump, desert, caravan, Sahara, spit, ride, thirst]
    misleading: [Peru, saddle, bray]
  - word: squirrel
    easy: true
    synonyms: []
    translations: [다람쥐, 청설모, ardilla, écureuil, Eichhörnchen]
    hints: [acorn, bushy, nuts, tree, tail, hoard, park]
    misleading: [dam, cheese, burrow]
  - word: hedgehog
    synonyms: []
    translations: [고슴도치, 헤지호그, erizo, hérisson, Igel]
    hints: [prickly, spines, curl, hibernate, garden, snout, slugs]
    misleading: [cactus, dig, stink]
  - word: beaver
    synonyms: []
    translations: [비버, castor, Biber]
    hints: [dam, teeth, gnaw, Canada, river, logs, lodge]
    misleading: [acorn, playful, tusks]
  - word: raccoon
    synonyms: [racoon]
    translations: [너구리, 미국너구리, 라쿤, mapache, raton laveur, Waschbär]
    hints: [mask, trash, bandit, nocturnal, stripes, paws, scavenger]
    misleading: [stink, sly, bamboo]
  - word: hippo
    easy: true
    synonyms: [hippopotamus]
    translations: [하마, 히포, hipopótamo, hippopotame, Nilpferd, Flusspferd]
    hints: [river, wallow, Africa, heavy, mud, mouth, hungry]
    misleading: [horn, trunk, scales]
  - word: rhino
    synonyms: [rhinoceros]
    translations: [코뿔소, 라이노, rinoceronte, rhinocéros, Nashorn]
    hints: [horn, charge, Africa, endangered, grey, poachers, thick]
    misleading: [trunk, river, tusks]
  - word: cheetah
    synonyms: []
    translations: [치타, guepardo, guépard, Gepard]
    hints: [fastest, spots, sprint, savanna, Africa, predator, gazelle]
    misleading: [stripes, mane, roar]
  - word: reindeer
    easy: true
    synonyms: [caribou]
    translations: [순록, reno, renne, Rentier]
    hints: [antlers, sleigh, Rudolph, Santa, Lapland, Christmas, herd]
    misleading: [Canada, fawn, husky]
  - word: fox
    easy: true
    synonyms: []
    translations: [여우, 폭스, zorro, renard, Fuchs]
    hints: [sly, cunning, bushy, red, den, tail, cub]
    misleading: [howl, pack, acorn]
  - word: wolf
    easy: true
    synonyms: []
    translations: [늑대, 이리, 울프, lobo, loup]
    hints: [howl, pack, moon, fangs, grey, forest, alpha]
    misleading: [sly, bark, laugh]
  - word: crocodile
    easy: true
    synonyms: [croc]
    translations: [악어, 크로커다일, cocodrilo, Krokodil]
    hints: [jaws, Nile, reptile, swamp, snap, teeth, scales]
    misleading: [fin, shell, wallow]
  - word: snake
    easy: true
    synonyms: [serpent]
    translations: [뱀, 스네이크, serpiente, culebra, Schlange]
    hints: [hiss, slither, venom, cobra, python, coil, fangs]
    misleading: [soil, gecko, electric]
  - word: frog
    easy: true
    synonyms: [froggy]
    translations: [개구리, 프로그, rana, grenouille, Frosch]
    hints: [croak, tadpole, pond, hop, green, amphibian, prince]
    misleading: [warts, shell, cricket]
  - word: lizard
    synonyms: []
    translations: [도마뱀, 리자드, lagarto, lagartija, lézard, Eidechse]
    hints: [gecko, reptile, scales, tail, bask, iguana, tongue]
    misleading: [slither, croak, swamp]
  - word: dinosaur
    easy: true
    synonyms: [dino]
    translations: [공룡, 다이노소어, dinosaurio, dinosaure, Dinosaurier]
    hints: [extinct, fossil, Jurassic, prehistoric, reptile, bones, asteroid]
    misleading: [fire, tusks, wings]

  # Birds
  - word: swan
    synonyms: []
    translations: [백조, 고니, 스완, cisne, cygne, Schwan]
    hints: [graceful, lake, neck, white, cygnet, ballet, elegant]
    misleading: [quack, honk, pink]
  - word: penguin
    easy: true
    synonyms: []
    translations: [펭귄, pingüino, manchot, pingouin, Pinguin]
    hints: [Antarctica, waddle, tuxedo, flightless, emperor, ice, bird]
    misleading: [tusks, quack, blubber]
  - word: parrot
    easy: true
    synonyms: []
    translations: [앵무새, loro, papagayo, perroquet, Papagei]
    hints: [talk, repeat, pirate, colourful, cracker, beak, macaw]
    misleading: [hoot, coo, fan]
  - word: eagle
    synonyms: []
    translations: [독수리, 수리, 이글, águila, aigle, Adler]
    hints: [bald, talons, soar, America, prey, bird, golden]
    misleading: [hoot, carcass, parrot]
  - word: owl
    easy: true
    synonyms: []
    translations: [올빼미, 부엉이, 아울, búho, lechuza, hibou, chouette, Eule]
    hints: [hoot, wise, nocturnal, bird, barn, eyes, talons]
    misleading: [cave, bald, caw]
  - word: flamingo
    synonyms: []
    translations: [홍학, 플라밍고, flamenco, flamant, flamant rose]
    hints: [pink, bird, leg, wading, shrimp, lagoon, Florida]
    misleading: [baby, graceful, fan]
  - word: peacock
    synonyms: [peafowl]
    translations: [공작, 공작새, 피콕, pavo real, paon, Pfau]
    hints: [feathers, fan, proud, tail, colourful, strut, India]
    misleading: [gobble, pink, talk]
  - word: ostrich
    synonyms: []
    translations: [타조, avestruz, autruche, Strauß]
    hints: [flightless, bird, neck, sand, Africa, run, biggest]
    misleading: [Australia, waddle, pink]
  - word: pigeon
    synonyms: [dove]
    translations: [비둘기, 피죤, paloma, Taube]
    hints: [coo, city, crumbs, homing, grey, statue, messenger]
    misleading: [beach, caw, tweet]
  - word: seagull
    synonyms: [gull]
    translations: [갈매기, gaviota, mouette, goéland, Möwe]
    hints: [beach, squawk, bird, chips, coast, swoop, harbour]
    misleading: [coo, pouch, pond]
  - word: woodpecker
    synonyms: []
    translations: [딱따구리, pájaro carpintero, pic, pivert, Specht]
    hints: [tap, beak, tree, drum, hole, bird, knock]
    misleading: [hoot, dam, clock]

  # Sea life
  - word: dolphin
    easy: true
    synonyms: []
    translations: [돌고래, 돌핀, delfín, dauphin, Delfin]
    hints: [clever, flipper, leap, ocean, clicks, pod, playful]
    misleading: [jaws, harpoon, tusks]
  - word: shark
    easy: true
    synonyms: []
    translations: [상어, 샤크, tiburón, requin, Hai]
    hints: [jaws, fin, teeth, predator, ocean, bite, hammerhead]
    misleading: [playful, spout, swamp]
  - word: octopus
    easy: true
    synonyms: []
    translations: [문어, 낙지, 옥토퍼스, pulpo, pieuvre, poulpe, Krake, Oktopus]
    hints: [tentacles, eight, ink, suckers, arms, ocean, camouflage]
    misleading: [sting, web, calamari]
  - word: jellyfish
    synonyms: [sea jelly]
    translations: [해파리, 젤리피시, medusa, méduse, Qualle]
    hints: [sting, tentacles, transparent, drift, ocean, wobbly, beach]
    misleading: [ink, eight, electric]
  - word: lobster
    synonyms: []
    translations: [바닷가재, 랍스터, 로브스터, langosta, bogavante, homard, Hummer]
    hints: [claws, red, boil, seafood, butter, Maine, shell]
    misleading: [sideways, pearl, desert]
  - word: turtle
    easy: true
    synonyms: [tortoise]
    translations: [거북, 거북이, 터틀, tortuga, tortue, Schildkröte]
    hints: [shell, slow, reptile, ninja, flippers, ancient, beach]
    misleading: [slime, spiral, croak]
  - word: walrus
    synonyms: []
    translations: [바다코끼리, morsa, morse, Walross]
    hints: [tusks, Arctic, blubber, whiskers, flippers, moustache, ice]
    misleading: [trunk, waddle, spout]
  - word: starfish
    easy: true
    synonyms: [sea star]
    translations: [불가사리, 스타피시, estrella de mar, étoile de mer, Seestern]
    hints: [five, arms, beach, points, tide, regrow, reef]
    misleading: [eight, sting, pearl]
  - word: oyster
    synonyms: []
    translations: [굴, 오이스터, ostra, huître, Auster]
    hints: [pearl, shell, raw, shuck, slurp, seafood, salty]
    misleading: [claws, garlic, chowder]
  - word: crab
    easy: true
    synonyms: []
    translations: [게, 크랩, cangrejo, crabe, Krabbe, Krebs]
    hints: [sideways, pincers, beach, shell, hermit, scuttle, claws]
    misleading: [tail, sting, pearl]

  # Small creatures
  - word: butterfly
    easy: true
    synonyms: []
    translations: [나비, 버터플라이, mariposa, papillon, Schmetterling]
    hints: [wings, caterpillar, cocoon, monarch, colourful, insect, nectar]
    misleading: [lamp, honey, spots]
  - word: spider
    easy: true
    synonyms: []
    translations: [거미, 스파이더, araña, araignée, Spinne]
    hints: [web, eight, legs, tarantula, creepy, silk, spin]
    misleading: [tentacles, sting, colony]
  - word: ladybug
    easy: true
    synonyms: [ladybird, lady beetle]
    translations: [무당벌레, 레이디버그, mariquita, catarina, coccinelle, Marienkäfer]
    hints: [spots, red, insect, aphids, lucky, dots, tiny]
    misleading: [honey, cocoon, glow]
  - word: caterpillar
    easy: true
    synonyms: []
    translations: [애벌레, 캐터필러, oruga, chenille, Raupe]
    hints: [cocoon, butterfly, hungry, leaf, crawl, fuzzy, larva]
    misleading: [soil, slime, hundred]
  - word: mosquito
    synonyms: [mozzie, skeeter]
    translations: [모기, 모스키토, zancudo, moustique, Mücke, Stechmücke]
    hints: [bite, itch, blood, buzz, malaria, repellent, swat]
    misleading: [honey, fangs, hive]
  - word: snail
    easy: true
    synonyms: []
    translations: [달팽이, 스네일, caracol, escargot, Schnecke]
    hints: [slow, shell, slime, spiral, garden, lettuce, France]
    misleading: [reptile, soil, pearl]
  - word: scorpion
    synonyms: []
    translations: [전갈, 스콜피온, escorpión, alacrán, Skorpion]
    hints: [sting, desert, tail, pincers, venom, zodiac, arachnid]
    misleading: [web, sideways, hiss]
  - word: grasshopper
    synonyms: []
    translations: [메뚜기, saltamontes, chapulín, sauterelle, Heuschrecke, Grashüpfer]
    hints: [jump, insect, green, chirp, meadow, legs, swarm]
    misleading: [croak, praying, honey]
