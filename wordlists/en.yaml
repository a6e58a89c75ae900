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
    synonyms: [kitty, kitty cat, pussycat, puss, moggy, feline, pussy, housecat]
    translations: [고양이, 캣, gato, chat, Katze, gata]
    hints: [meow, purr, whiskers, litter, claws, pet, tabby]
    misleading: [bark, leash, hamster]
  - word: dog
    easy: true
    synonyms: [doggy, doggie, pooch, hound, canine]
    translations: [개, 강아지, 도그, perro, chien, Hund, perra, chienne]
    hints: [bark, leash, fetch, kennel, bone, poodle, loyal]
    misleading: [howl, meow, fox]
  - word: horse
    easy: true
    synonyms: [horsey, steed, equine, horsie, gee-gee]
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
    translations: [닭, 치킨, pollo, gallina, poulet, poule, Huhn, Hähnchen, Henne]
    hints: [cluck, coop, egg, nuggets, peck, poultry, feathers]
    misleading: [quack, gobble, pond]
  - word: cow
    easy: true
    synonyms: [moo cow]
    translations: [소, 암소, 젖소, 카우, vaca, vache, Kuh]
    hints: [milk, udder, dairy, beef, calf, pasture, graze]
    misleading: [wool, oink, bleat]
  - word: pig
    easy: true
    synonyms: [piggy, hog, swine, piggie]
    translations: [돼지, 피그, cerdo, puerco, cochon, Schwein, chancho]
    hints: [oink, bacon, mud, snout, pork, sty, truffle]
    misleading: [moo, horns, wool]
  - word: sheep
    easy: true
    synonyms: []
    translations: [양, oveja, mouton, Schaf, borrego, brebis]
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
    misleading: [honk, coop, graceful]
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
    translations: [원숭이, 몽키, mono, singe, Affe, chango]
    hints: [banana, swing, cheeky, jungle, tail, climb, primate]
    misleading: [silverback, slow, bamboo]
  - word: gorilla
    synonyms: []
    translations: [고릴라, gorila, gorille]
    hints: [silverback, ape, chest, jungle, strong, knuckles, hairy]
    misleading: [tail, cheeky, honey]
  - word: kangaroo
    easy: true
    synonyms: [roo]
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
    hints: [garbage, trash, bandit, nocturnal, stripes, masked, scavenger]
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
    hints: [jaws, Egypt, reptile, swamp, snap, teeth, scales]
    misleading: [fin, shell, wallow]
  - word: snake
    easy: true
    synonyms: [serpent]
    translations: [뱀, 스네이크, serpiente, culebra, Schlange, víbora]
    hints: [hiss, slither, venom, cobra, python, coil, fangs]
    misleading: [soil, gecko, electric]
  - word: frog
    easy: true
    synonyms: [froggy, froggie]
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
  - word: otter
    synonyms: []
    translations: [수달, nutria, loutre]
    hints: [playful, river, whiskers, swim, fur, shellfish, float]
    misleading: [dam, tusks, blubber]
  - word: llama
    synonyms: []
    translations: [라마, 야마, lama]
    hints: [Peru, Andes, spit, wool, alpaca, neck, pack]
    misleading: [hump, bleat, bray]
  - word: skunk
    synonyms: []
    translations: [스컹크, mofeta, zorrillo, mouffette, Stinktier]
    hints: [smell, spray, stripe, odour, tail, black, nocturnal]
    misleading: [bandit, quills, burrow]
  - word: chameleon
    synonyms: []
    translations: [카멜레온, camaleón, caméléon, Chamäleon]
    hints: [camouflage, colours, change, tongue, reptile, blend, eyes]
    misleading: [slither, croak, ink]
  - word: mammoth
    synonyms: []
    translations: [매머드, 맘모스, mamut, mammouth, Mammut]
    hints: [woolly, extinct, tusks, prehistoric, frozen, Siberia, trunk]
    misleading: [Jurassic, Africa, blubber]
  - word: polar bear
    synonyms: [ice bear]
    translations: [북극곰, oso polar, ours polaire, ours blanc, Eisbär]
    hints: [Arctic, white, seals, fur, predator, cubs, floe]
    misleading: [waddle, bamboo, honey]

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
    hints: [talk, mimic, perch, colourful, cracker, beak, macaw]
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
    misleading: [gobble, pink, mimic]
  - word: ostrich
    synonyms: []
    translations: [타조, avestruz, autruche, Strauß]
    hints: [flightless, bird, neck, sand, Africa, run, biggest]
    misleading: [Australia, waddle, pink]
  - word: pigeon
    synonyms: []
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
  - word: pelican
    synonyms: []
    translations: [펠리컨, 사다새, pelícano, pélican, Pelikan]
    hints: [pouch, beak, fish, scoop, bird, coast, bill]
    misleading: [baby, pink, squawk]
  - word: vulture
    synonyms: []
    translations: [대머리독수리, 벌처, buitre, vautour, Geier]
    hints: [scavenger, circling, carcass, bald, desert, bird, bones]
    misleading: [America, hoot, caw]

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
    synonyms: []
    translations: [거북, 거북이, 터틀, tortuga, tortue, Schildkröte]
    hints: [shell, slow, reptile, ninja, flippers, ancient, beach]
    misleading: [slime, spiral, croak]
  - word: walrus
    synonyms: []
    translations: [바다코끼리, morsa, morse, Walross]
    hints: [tusks, Arctic, blubber, whiskers, flippers, moustache, ice]
    misleading: [trunk, waddle, spout]
  - word: starfish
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
  - word: seahorse
    synonyms: []
    translations: [해마, caballito de mar, hippocampe, Seepferdchen]
    hints: [curly, tail, upright, snout, pouch, reef, tiny]
    misleading: [arms, sting, mermaid]
  - word: salmon
    synonyms: []
    translations: [연어, salmón, saumon, Lachs]
    hints: [pink, upstream, smoked, fish, spawn, Alaska, fillet]
    misleading: [canned, prawn, bowl]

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
    hints: [web, eight, legs, tarantula, creepy, silk, arachnid]
    misleading: [tentacles, sting, colony]
  - word: ladybug
    easy: true
    synonyms: [ladybird, lady beetle]
    translations: [무당벌레, 레이디버그, mariquita, catarina, coccinelle, Marienkäfer]
    hints: [spots, red, insect, aphids, lucky, dots, tiny]
    misleading: [honey, cocoon, glow]
  - word: caterpillar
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
  - word: firefly
    synonyms: [lightning bug]
    translations: [반딧불이, 반딧불, 개똥벌레, luciérnaga, luciole, Glühwürmchen]
    hints: [glow, night, insect, jar, blink, summer, beetle]
    misleading: [spots, bite, lamp]

  # Fruit and vegetables
  - word: apple
    easy: true
    synonyms: []
    translations: [사과, 애플, manzana, pomme, Apfel]
    hints: [orchard, cider, core, red, fruit, crunchy, pie]
    misleading: [fuzzy, citrus, stone]
  - word: banana
    easy: true
    synonyms: []
    translations: [바나나, plátano, banano, banane]
    hints: [yellow, peel, monkey, bunch, curved, split, fruit]
    misleading: [sour, spiky, juice]
  - word: strawberry
    easy: true
    synonyms: []
    translations: [딸기, 스트로베리, fresa, frutilla, fraise, Erdbeere]
    hints: [red, jam, cream, seeds, shortcake, summer, fruit]
    misleading: [stone, vine, orchard]
  - word: lemon
    easy: true
    synonyms: []
    translations: [레몬, limón, citron, Zitrone]
    hints: [sour, yellow, citrus, zest, squeeze, wedge, fruit]
    misleading: [green, monkey, marmalade]
  - word: pineapple
    easy: true
    synonyms: []
    translations: [파인애플, piña, ananá, ananas]
    hints: [tropical, spiky, Hawaii, rings, yellow, fruit, pizza]
    misleading: [palm, husk, monkey]
  - word: watermelon
    easy: true
    synonyms: []
    translations: [수박, 워터멜론, sandía, pastèque, Wassermelone]
    hints: [seeds, summer, juicy, rind, slice, huge, striped]
    misleading: [Halloween, tropical, pickle]
  - word: cherry
    easy: true
    synonyms: []
    translations: [체리, 버찌, cereza, cerise, Kirsche]
    hints: [red, stem, blossom, pit, sundae, fruit, stone]
    misleading: [vine, fuzzy, seeds]
  - word: coconut
    synonyms: []
    translations: [코코넛, 야자, coco, noix de coco, Kokosnuss]
    hints: [palm, tropical, milk, husk, hairy, island, shell]
    misleading: [spiky, squirrel, banana]
  - word: avocado
    synonyms: []
    translations: [아보카도, aguacate, palta, avocat]
    hints: [guacamole, toast, green, pit, creamy, Mexico, ripe]
    misleading: [oil, pickle, fuzzy]
  - word: carrot
    easy: true
    synonyms: []
    translations: [당근, 홍당무, 캐럿, zanahoria, carotte, Karotte, Möhre]
    hints: [orange, rabbit, root, crunchy, vegetable, eyesight, snowman]
    misleading: [mash, Halloween, radish]
  - word: potato
    easy: true
    synonyms: [spud, tater, tatie]
    translations: [감자, 포테이토, patata, papa, pomme de terre, patate, Kartoffel]
    hints: [mashed, fries, baked, chips, starch, tuber, peel]
    misleading: [orange, tears, rice]
  - word: tomato
    easy: true
    synonyms: []
    translations: [토마토, jitomate, tomate]
    hints: [ketchup, red, sauce, salad, vine, soup, juicy]
    misleading: [orchard, spicy, pickle]
  - word: onion
    synonyms: []
    translations: [양파, 어니언, cebolla, oignon, Zwiebel]
    hints: [tears, layers, rings, chop, bulb, cry, fried]
    misleading: [vampire, clove, leek]
  - word: garlic
    synonyms: []
    translations: [마늘, 갈릭, ajo, ail, Knoblauch]
    hints: [clove, vampire, breath, crush, bulb, smelly, Italian]
    misleading: [tears, rings, ginger]
  - word: pumpkin
    easy: true
    synonyms: []
    translations: [호박, 펌킨, calabaza, zapallo, citrouille, potiron, Kürbis]
    hints: [Halloween, carve, orange, pie, lantern, patch, autumn]
    misleading: [rabbit, summer, citrus]
  - word: mushroom
    synonyms: [toadstool]
    translations: [버섯, 머시룸, champiñón, seta, hongo, champignon, Pilz]
    hints: [fungus, cap, spores, forest, poisonous, truffle, shiitake]
    misleading: [mould, moss, onion]
  - word: broccoli
    synonyms: []
    translations: [브로콜리, brócoli, brécol, brocoli, Brokkoli]
    hints: [green, florets, vegetable, steamed, stalk, healthy, trees]
    misleading: [white, leaves, pod]
  - word: cucumber
    synonyms: [cuke]
    translations: [오이, 큐컴버, pepino, concombre, Gurke]
    hints: [pickle, green, salad, cool, long, slices, crunchy]
    misleading: [zucchini, leaves, orange]
  - word: peanut
    synonyms: [groundnut, monkey nut, goober]
    translations: [땅콩, 피넛, cacahuete, maní, cacahuète, arachide, Erdnuss, cacahuate]
    hints: [butter, allergy, salted, shell, roasted, snack, satay]
    misleading: [squirrel, almond, cinema]
  - word: raisin
    synonyms: []
    translations: [건포도, 레이즌, pasa, raisin sec, Rosine]
    hints: [dried, grape, wrinkled, snack, oatmeal, chewy, sultana]
    misleading: [plum, vine, nut]
  - word: olive
    synonyms: []
    translations: [올리브, aceituna, oliva]
    hints: [oil, Greek, green, pit, branch, Mediterranean, brine]
    misleading: [guacamole, vinegar, vine]
  - word: cabbage
    synonyms: []
    translations: [양배추, 캐비지, repollo, col, chou, Kohl]
    hints: [coleslaw, sauerkraut, leaves, head, vegetable, kimchi, patch]
    misleading: [florets, Caesar, Popeye]
  - word: spinach
    synonyms: []
    translations: [시금치, espinaca, épinard, Spinat]
    hints: [Popeye, leafy, iron, green, vegetable, strong, wilted]
    misleading: [coleslaw, florets, pod]

  # Meals and treats
  - word: egg
    easy: true
    synonyms: []
    translations: [달걀, 계란, 알, 에그, huevo, œuf, oeuf, Ei]
    hints: [yolk, omelette, shell, scrambled, hen, hatch, boiled]
    misleading: [bacon, feather, milk]
  - word: bread
    easy: true
    synonyms: []
    translations: [빵, 식빵, 브레드, pan, pain, Brot]
    hints: [toast, bakery, crust, dough, yeast, slice, sandwich]
    misleading: [icing, noodles, crunchy]
  - word: candy
    easy: true
    synonyms: [sweets, sweetie, sweeties, confectionery, bonbon]
    translations: [사탕, 캔디, caramelo, dulce, golosina, Süßigkeit, Süßigkeiten]
    hints: [sugar, wrapper, Halloween, treat, chewy, cavities, lollipop]
    misleading: [cocoa, birthday, cone]
  - word: pizza
    easy: true
    synonyms: []
    translations: [피자]
    hints: [pepperoni, slice, Italian, mozzarella, delivery, crust, toppings]
    misleading: [noodles, bun, tortilla]
  - word: sandwich
    easy: true
    synonyms: [sarnie, butty]
    translations: [샌드위치, sándwich, bocadillo, emparedado, belegtes Brot]
    hints: [bread, lunch, filling, ham, picnic, club, triangle]
    misleading: [patty, tortilla, mustard]
  - word: hamburger
    easy: true
    synonyms: [burger, beefburger]
    translations: [햄버거, 버거, hamburguesa]
    hints: [patty, bun, fries, grill, ketchup, pickles, beef]
    misleading: [sausage, pepperoni, wrap]
  - word: spaghetti
    easy: true
    synonyms: []
    translations: [스파게티, espagueti, espaguetis]
    hints: [meatballs, Italian, twirl, sauce, long, bolognese, fork]
    misleading: [chopsticks, pepperoni, layers]
  - word: pancake
    easy: true
    synonyms: [hotcake, flapjack, griddle cake, hot cake]
    translations: [팬케이크, 핫케이크, panqueque, tortita, crêpe, Pfannkuchen]
    hints: [syrup, flip, stack, batter, breakfast, flat, maple]
    misleading: [grid, eggs, hole]
  - word: cookie
    easy: true
    synonyms: [biscuit, bikkie]
    translations: [쿠키, 비스킷, galleta, Keks, Plätzchen]
    hints: [jar, dough, crumbs, bake, dunk, chip, gingerbread]
    misleading: [candles, hole, wrapper]
  - word: chocolate
    easy: true
    synonyms: [choc, choccy]
    translations: [초콜릿, 초코, chocolat, Schokolade]
    hints: [bar, brown, melt, dark, Swiss, brownie, truffle]
    misleading: [vanilla, caffeine, toffee]
  - word: popcorn
    easy: true
    synonyms: []
    translations: [팝콘, palomitas, pochoclo]
    hints: [cinema, kernels, butter, movie, microwave, salty, bucket]
    misleading: [nachos, cob, crisps]
  - word: doughnut
    easy: true
    synonyms: [donut]
    translations: [도넛, 도너츠, dona, rosquilla, beignet, Krapfen]
    hints: [hole, glazed, sprinkles, round, fried, police, jam]
    misleading: [bagel, stack, candles]
  - word: lollipop
    easy: true
    synonyms: [lolly, sucker, lollypop]
    translations: [막대사탕, 롤리팝, piruleta, paleta, chupetín, sucette, Lutscher]
    hints: [stick, lick, swirl, sugar, round, wrapper, sticky]
    misleading: [frozen, chew, cone]
  - word: ice cream
    easy: true
    synonyms: [gelato]
    translations: [아이스크림, helado, glace, crème glacée, Eis, Eiscreme]
    hints: [cone, scoop, vanilla, frozen, sundae, melt, summer]
    misleading: [straw, stick, custard]
  - word: honey
    easy: true
    synonyms: []
    translations: [꿀, 벌꿀, 허니, miel, Honig]
    hints: [bee, sticky, hive, golden, nectar, bear, jar]
    misleading: [maple, strawberry, cube]
  - word: butter
    easy: true
    synonyms: []
    translations: [버터, mantequilla, beurre]
    hints: [spread, toast, churn, dairy, yellow, melt, salted]
    misleading: [cheddar, olive, jam]
  - word: cheese
    easy: true
    synonyms: []
    translations: [치즈, queso, fromage, Käse]
    hints: [cheddar, mouse, holes, dairy, grated, mozzarella, Swiss]
    misleading: [churn, pour, yogurt]
  - word: sausage
    easy: true
    synonyms: [banger]
    translations: [소시지, salchicha, saucisse, Wurst, Würstchen]
    hints: [pork, links, grill, mustard, sizzle, German, breakfast]
    misleading: [strips, patty, steak]
  - word: cereal
    easy: true
    synonyms: []
    translations: [시리얼, cereales, céréales, Müsli, Frühstücksflocken]
    hints: [breakfast, bowl, milk, flakes, box, crunchy, spoon]
    misleading: [toast, syrup, broth]
  - word: ketchup
    easy: true
    synonyms: [catsup, tomato sauce, tomato ketchup]
    translations: [케첩, 케찹, kétchup, cátsup]
    hints: [red, fries, squeeze, condiment, bottle, burger, dip]
    misleading: [yellow, mayonnaise, spicy]
  - word: sushi
    synonyms: []
    translations: [초밥, 스시]
    hints: [Japanese, raw, rice, seaweed, wasabi, roll, salmon]
    misleading: [noodles, dumpling, curry]
  - word: marshmallow
    synonyms: []
    translations: [마시멜로, malvavisco, nube, guimauve]
    hints: [campfire, toast, squishy, white, cocoa, fluffy, gooey]
    misleading: [kernels, lick, pillow]
  - word: pretzel
    synonyms: []
    translations: [프레첼, 프레즐, bretzel, Brezel, Breze]
    hints: [twisted, salty, knot, German, snack, dough, baked]
    misleading: [hole, crescent, glazed]
  - word: omelette
    synonyms: [omelet]
    translations: [오믈렛, tortilla francesa, Omelett]
    hints: [eggs, fold, whisk, breakfast, cheese, skillet, filling]
    misleading: [syrup, boiled, pastry]
  - word: salad
    synonyms: []
    translations: [샐러드, ensalada, salade, Salat]
    hints: [lettuce, dressing, Caesar, toss, healthy, greens, croutons]
    misleading: [broth, bread, smoothie]
  - word: coffee
    synonyms: [java]
    translations: [커피, café, Kaffee]
    hints: [espresso, beans, caffeine, mug, morning, latte, barista]
    misleading: [leaves, cocoa, fizzy]
  - word: lemonade
    synonyms: []
    translations: [레모네이드, limonada, limonade]
    hints: [stand, drink, sour, summer, pitcher, refreshing, citrus]
    misleading: [cola, milk, brew]
  - word: sugar
    easy: true
    synonyms: []
    translations: [설탕, 슈거, azúcar, sucre, Zucker]
    hints: [sweet, cube, cane, spoonful, white, granulated, caramel]
    misleading: [pepper, bee, flour]
  - word: waffle
    synonyms: []
    translations: [와플, gofre, gaufre, Waffel]
    hints: [Belgian, grid, syrup, iron, squares, breakfast, batter]
    misleading: [flip, hole, toast]
  - word: mustard
    synonyms: []
    translations: [겨자, 머스터드, mostaza, moutarde, Senf]
    hints: [yellow, Dijon, condiment, spicy, seeds, hotdog, tangy]
    misleading: [tomato, creamy, wasabi]
  - word: yogurt
    synonyms: [yoghurt, yoghourt]
    translations: [요구르트, 요거트, yogur, yaourt, Joghurt]
    hints: [Greek, dairy, cultures, pot, creamy, spoon, probiotic]
    misleading: [cone, cheddar, custard]
  - word: croissant
    synonyms: []
    translations: [크루아상, 크로와상, cruasán, medialuna, Hörnchen]
    hints: [French, flaky, pastry, buttery, curved, breakfast, bakery]
    misleading: [baguette, hole, twisted]
  - word: barbecue
    synonyms: [barbeque, BBQ, cookout, barbie]
    translations: [바비큐, 바베큐, barbacoa, parrillada, asado, Grillfest]
    hints: [charcoal, ribs, smoky, outdoors, burgers, tongs, summer]
    misleading: [basket, marshmallows, oven]
  - word: bacon
    synonyms: []
    translations: [베이컨, tocino, beicon, lard, Speck]
    hints: [crispy, strips, pork, breakfast, rashers, sizzle, eggs]
    misleading: [links, steak, salami]

  # Around the house
  - word: house
    easy: true
    synonyms: [home, dwelling, residence, abode]
    translations: [집, 주택, 가옥, 하우스, casa, maison, Haus]
    hints: [roof, live, building, address, family, mortgage, rooms]
    misleading: [moat, reception, camping]
  - word: sofa
    easy: true
    synonyms: [couch, settee, davenport]
    translations: [소파, sofá, sillón, canapé]
    hints: [cushion, furniture, sit, recline, comfy, television, upholstery]
    misleading: [mattress, bench, pillow]
  - word: pillow
    easy: true
    synonyms: []
    translations: [베개, 필로, almohada, oreiller, Kissen, Kopfkissen]
    hints: [head, bed, feathers, fight, soft, sleep, case]
    misleading: [springs, cover, sofa]
  - word: blanket
    easy: true
    synonyms: [blankie]
    translations: [담요, 이불, 블랭킷, manta, cobija, frazada, couverture, Decke]
    hints: [warm, bed, wool, snuggle, fleece, picnic, cosy]
    misleading: [head, dry, floor]
  - word: window
    easy: true
    synonyms: []
    translations: [창문, 창, 윈도, ventana, fenêtre, Fenster]
    hints: [glass, pane, sill, view, curtains, open, frame]
    misleading: [reflection, knock, knob]
  - word: mirror
    easy: true
    synonyms: [looking glass]
    translations: [거울, 미러, espejo, miroir, glace, Spiegel]
    hints: [reflection, vanity, face, bathroom, image, shiny, fairest]
    misleading: [pane, lens, portrait]
  - word: curtain
    synonyms: [drape, drapes, drapery]
    translations: [커튼, cortina, rideau, Vorhang, Gardine]
    hints: [window, draw, rod, fabric, stage, shower, hang]
    misleading: [slats, floor, bed]
  - word: carpet
    synonyms: [rug, carpeting]
    translations: [양탄자, 융단, 카펫, alfombra, tapis, moquette, Teppich]
    hints: [floor, vacuum, Persian, flying, woven, red, shag]
    misleading: [tiles, window, bed]
  - word: chimney
    synonyms: [smokestack]
    translations: [굴뚝, chimenea, cheminée, Schornstein, Kamin]
    hints: [smoke, Santa, roof, sweep, soot, bricks, fireplace]
    misleading: [attic, exhaust, logs]
  - word: candle
    easy: true
    synonyms: []
    translations: [양초, 초, 촛불, 캔들, vela, bougie, chandelle, Kerze]
    hints: [wax, wick, flame, birthday, blow, scented, melt]
    misleading: [battery, bulb, strike]
  - word: table
    easy: true
    synonyms: []
    translations: [탁자, 식탁, 테이블, mesa, Tisch]
    hints: [dining, legs, chairs, furniture, wooden, set, surface]
    misleading: [sit, drawers, shelf]
  - word: wardrobe
    synonyms: [closet, armoire]
    translations: [옷장, 장롱, armario, ropero, penderie, Kleiderschrank]
    hints: [clothes, hangers, bedroom, doors, furniture, Narnia, outfits]
    misleading: [dishes, books, luggage]
  - word: bathtub
    easy: true
    synonyms: [bath, tub]
    translations: [욕조, bañera, tina, baignoire, Badewanne]
    hints: [soak, bubbles, plug, duck, wash, taps, relax]
    misleading: [spray, flush, dive]
  - word: toilet
    easy: true
    synonyms: [loo, lavatory, restroom, WC, lav, john, privy, water closet, commode, washroom, latrine]
    translations: [변기, 화장실, 토일렛, inodoro, retrete, toilettes, Toilette, Klo]
    hints: [flush, seat, paper, plunger, bowl, lid, plumber]
    misleading: [soak, spray, basin]
  - word: toothbrush
    easy: true
    synonyms: []
    translations: [칫솔, cepillo de dientes, brosse à dents, Zahnbürste]
    hints: [bristles, paste, dentist, mouth, gums, electric, plaque]
    misleading: [hair, thread, broom]
  - word: towel
    easy: true
    synonyms: []
    translations: [수건, 타월, 타올, toalla, serviette, Handtuch]
    hints: [dry, beach, bath, cotton, wrap, fluffy, rack]
    misleading: [bed, sneeze, lather]
  - word: shampoo
    synonyms: []
    translations: [샴푸, champú, shampooing, shampoing]
    hints: [hair, lather, conditioner, wash, bottle, dandruff, rinse]
    misleading: [bar, mint, laundry]
  - word: television
    easy: true
    synonyms: [TV, telly, television set, TV set]
    translations: [텔레비전, 티비, 티브이, televisión, televisor, télévision, télé, Fernseher]
    hints: [remote, channel, screen, watch, news, cartoons, broadcast]
    misleading: [keyboard, popcorn, listen]
  - word: telephone
    easy: true
    synonyms: [phone]
    translations: [전화, 전화기, 폰, 텔레폰, teléfono, téléphone, Telefon]
    hints: [call, ring, dial, number, chatting, receiver, mobile]
    misleading: [stamp, channel, doorbell]
  - word: clock
    easy: true
    synonyms: [timepiece]
    translations: [시계, 클록, reloj, horloge, pendule, Uhr]
    hints: [hands, alarm, hours, cuckoo, minutes, wall, chime]
    misleading: [wrist, months, north]
  - word: staircase
    synonyms: [stairs, stairway, stairwell]
    translations: [계단, 층계, escalera, escalier, Treppe]
    hints: [banister, climb, spiral, flight, landing, floors, up]
    misleading: [rungs, buttons, ramp]
  - word: balcony
    synonyms: []
    translations: [발코니, 베란다, balcón, balcon, Balkon]
    hints: [railing, Juliet, apartment, view, outside, upstairs, overlook]
    misleading: [lawn, attic, doorstep]
  - word: attic
    synonyms: [loft, garret]
    translations: [다락, 다락방, ático, desván, grenier, Dachboden]
    hints: [roof, dusty, storage, boxes, upstairs, cobwebs, rafters]
    misleading: [underground, car, railing]
  - word: garage
    synonyms: []
    translations: [차고, 개러지, garaje, cochera]
    hints: [car, park, driveway, mechanic, door, tools, storage]
    misleading: [hay, cellar, plane]
  - word: doorbell
    synonyms: [door chime]
    translations: [초인종, 도어벨, timbre, sonnette, Klingel, Türklingel]
    hints: [ring, visitor, press, porch, button, ding, delivery]
    misleading: [knock, dial, alarm]
  - word: hammock
    synonyms: []
    translations: [해먹, 그물침대, hamaca, hamac, Hängematte]
    hints: [swing, trees, nap, net, relax, hang, lazy]
    misleading: [playground, tent, mattress]
  - word: cradle
    synonyms: [crib, cot]
    translations: [요람, 아기침대, cuna, berceau, Wiege]
    hints: [baby, rock, lullaby, newborn, nursery, sleep, wooden]
    misleading: [wheels, bottle, stroller]
  - word: vase
    synonyms: []
    translations: [꽃병, 화병, florero, jarrón]
    hints: [flowers, porcelain, bouquet, water, fragile, ceramic, Ming]
    misleading: [soil, pour, tea]
  - word: broom
    easy: true
    synonyms: [broomstick, besom]
    translations: [빗자루, 비, escoba, balai, Besen]
    hints: [sweep, witch, dust, bristles, handle, floor, straw]
    misleading: [wet, suction, leaves]
  - word: vacuum cleaner
    synonyms: [vacuum, hoover, vac]
    translations: [진공청소기, 청소기, aspiradora, aspirateur, Staubsauger]
    hints: [suck, dust, carpet, hose, noisy, bag, nozzle]
    misleading: [bristles, laundry, bucket]
  - word: mattress
    synonyms: []
    translations: [매트리스, colchón, matelas, Matratze]
    hints: [springs, bed, foam, firm, sleep, sheets, king]
    misleading: [head, bounce, quilt]
  - word: mailbox
    synonyms: [letterbox, postbox, letter box]
    translations: [우편함, 우체통, 메일박스, buzón, boîte aux lettres, Briefkasten]
    hints: [slot, envelopes, delivery, flag, bills, stamps, curb]
    misleading: [trash, porch, parcel]
  - word: chandelier
    synonyms: []
    translations: [샹들리에, lámpara de araña, candelabro, lustre, Kronleuchter]
    hints: [crystal, ceiling, ballroom, hanging, lights, fancy, sparkle]
    misleading: [wick, fan, disco]
  - word: shower
    synonyms: []
    translations: [샤워, 샤워기, ducha, regadera, douche, Dusche]
    hints: [wash, spray, curtain, nozzle, rinse, singing, morning]
    misleading: [soak, flush, hose]
  - word: fireplace
    synonyms: [hearth]
    translations: [벽난로, chimenea, hogar, cheminée, Kamin]
    hints: [logs, mantel, cosy, stockings, chimney, poker, warm]
    misleading: [scouts, radiator, bake]
  - word: faucet
    synonyms: [tap, spigot]
    translations: [수도꼭지, grifo, llave, canilla, robinet, Wasserhahn]
    hints: [drip, sink, water, turn, leak, chrome, plumber]
    misleading: [garden, drain, coins]

  # In the kitchen
  - word: fridge
    easy: true
    synonyms: [refrigerator, icebox]
    translations: [냉장고, nevera, refrigerador, heladera, frigo, réfrigérateur, Kühlschrank]
    hints: [cold, magnets, kitchen, milk, leftovers, chill, appliance]
    misleading: [bake, pantry, defrost]
  - word: oven
    synonyms: []
    translations: [오븐, horno, four, Ofen, Backofen]
    hints: [bake, roast, hot, preheat, kitchen, mitts, tray]
    misleading: [boil, charcoal, popup]
  - word: toaster
    synonyms: []
    translations: [토스터, 토스트기, tostadora, grille-pain, tostador]
    hints: [bread, slots, pop, breakfast, crumbs, appliance, burnt]
    misleading: [boil, waffle, roast]
  - word: kettle
    synonyms: [teakettle]
    translations: [주전자, 케틀, hervidor, bouilloire, Wasserkocher, Kessel]
    hints: [boil, whistle, water, spout, steam, tea, pour]
    misleading: [fry, espresso, saucer]
  - word: spoon
    easy: true
    synonyms: []
    translations: [숟가락, 숟갈, 스푼, cuchara, cuillère, Löffel]
    hints: [soup, stir, cutlery, cereal, scoop, silver, wooden]
    misleading: [prongs, blade, Chinese]
  - word: chopsticks
    synonyms: []
    translations: [젓가락, 찹스틱, palillos, baguettes, Stäbchen, Essstäbchen]
    hints: [Chinese, pair, noodles, sushi, bamboo, utensil, eat]
    misleading: [prongs, drum, knitting]
  - word: bottle
    easy: true
    synonyms: []
    translations: [병, 보틀, botella, bouteille, Flasche]
    hints: [cork, glass, cap, wine, plastic, message, neck]
    misleading: [jam, saucer, tin]
  - word: apron
    synonyms: [pinny, pinafore]
    translations: [앞치마, 에이프런, delantal, mandil, tablier, Schürze]
    hints: [chef, strings, cooking, tie, stains, kitchen, wear]
    misleading: [baby, mitts, napkin]
  - word: microwave
    synonyms: [microwave oven]
    translations: [전자레인지, 마이크로웨이브, microondas, micro-ondes, Mikrowelle]
    hints: [reheat, popcorn, beep, leftovers, defrost, minutes, appliance]
    misleading: [bake, slots, boil]
  - word: napkin
    synonyms: [serviette]
    translations: [냅킨, servilleta]
    hints: [wipe, lap, fold, mouth, dinner, paper, restaurant]
    misleading: [sneeze, bath, apron]
  - word: blender
    synonyms: [liquidiser, liquidizer]
    translations: [믹서, 믹서기, 블렌더, licuadora, batidora, mixeur, Mixer]
    hints: [smoothie, blades, puree, whirl, milkshake, appliance, jug]
    misleading: [dough, boil, grate]
  - word: dishwasher
    synonyms: []
    translations: [식기세척기, lavavajillas, lave-vaisselle, Geschirrspüler, Spülmaschine]
    hints: [plates, load, rack, appliance, detergent, rinse, cycle]
    misleading: [laundry, sponge, cold]
  - word: sponge
    synonyms: []
    translations: [스펀지, 스폰지, esponja, éponge, Schwamm]
    hints: [absorb, scrub, squeeze, holes, soak, yellow, dishes]
    misleading: [lather, mop, cloth]
  - word: recipe
    synonyms: []
    translations: [요리법, 조리법, 레시피, receta, recette, Rezept]
    hints: [ingredients, instructions, cookbook, steps, bake, secret, dish]
    misleading: [waiter, shopping, manual]

  # Clothes and things to wear
  - word: pajamas
    easy: true
    synonyms: [pyjamas, PJs, jammies, jim-jams]
    translations: [잠옷, 파자마, pijama, piyama, pyjama, Schlafanzug]
    hints: [bedtime, sleepover, flannel, striped, wear, night, cosy]
    misleading: [robe, feet, blanket]
  - word: sweater
    easy: true
    synonyms: [jumper, pullover, jersey]
    translations: [스웨터, suéter, pull, chandail, Pulli, chompa]
    hints: [wool, knit, warm, Christmas, sleeves, itchy, turtleneck]
    misleading: [zipper, neck, hood]
  - word: trousers
    easy: true
    synonyms: [pants, slacks, britches]
    translations: [바지, 팬츠, pantalón, pantalones, pantalon, Hose]
    hints: [legs, belt, pockets, zipper, waist, wear, denim]
    misleading: [twirl, sleeves, knees]
  - word: slipper
    synonyms: [house shoe]
    translations: [실내화, 슬리퍼, pantufla, zapatilla, pantoufle, chausson, Hausschuh, Pantoffel]
    hints: [feet, Cinderella, indoors, fluffy, cosy, glass, bedroom]
    misleading: [laces, beach, puddle]
  - word: glove
    easy: true
    synonyms: []
    translations: [장갑, 글러브, guante, gant, Handschuh]
    hints: [hand, fingers, boxing, leather, winter, pair, rubber]
    misleading: [feet, neck, wrist]
  - word: scarf
    easy: true
    synonyms: [muffler]
    translations: [목도리, 스카프, 머플러, bufanda, écharpe, foulard, Schal]
    hints: [neck, wrap, winter, knitted, wool, silk, long]
    misleading: [fingers, ears, knot]
  - word: helmet
    synonyms: [hard hat, crash helmet]
    translations: [헬멧, 안전모, 투구, casco, casque, Helm]
    hints: [head, protect, bike, strap, safety, visor, motorcycle]
    misleading: [brim, knees, royal]
  - word: necklace
    synonyms: []
    translations: [목걸이, 네크리스, collar, collier, Halskette, Kette]
    hints: [pearls, pendant, jewellery, chain, beads, clasp, locket]
    misleading: [wrist, finger, pierced]
  - word: glasses
    easy: true
    synonyms: [spectacles, specs, eyeglasses]
    translations: [안경, gafas, lentes, anteojos, lunettes, Brille]
    hints: [lenses, frames, eyesight, optician, reading, nose, blurry]
    misleading: [swimming, zoom, contacts]
  - word: umbrella
    easy: true
    synonyms: [brolly]
    translations: [우산, 엄브렐러, paraguas, parapluie, Regenschirm, Schirm, sombrilla]
    hints: [rain, open, handle, shelter, fold, dry, spokes]
    misleading: [boots, skydive, hood]
  - word: backpack
    synonyms: [rucksack, knapsack, haversack, bookbag, schoolbag]
    translations: [배낭, 책가방, 백팩, mochila, sac à dos]
    hints: [straps, school, hiking, shoulders, carry, books, zipper]
    misleading: [wheels, cash, office]
  - word: wallet
    synonyms: [billfold]
    translations: [지갑, 월렛, cartera, billetera, portefeuille, Brieftasche, Geldbeutel]
    hints: [money, cash, leather, pocket, cards, pickpocket, fold]
    misleading: [straps, piggy, vault]
  - word: button
    easy: true
    synonyms: []
    translations: [단추, 버튼, botón, bouton, Knopf]
    hints: [shirt, press, sew, round, fasten, push, belly]
    misleading: [teeth, laces, Velcro]
  - word: zipper
    synonyms: [zip, zip fastener]
    translations: [지퍼, cremallera, cierre, fermeture éclair, Reißverschluss]
    hints: [teeth, jacket, fasten, pull, stuck, jeans, slide]
    misleading: [buckle, laces, sew]
  - word: pocket
    easy: true
    synonyms: []
    translations: [주머니, 호주머니, 포켓, bolsillo, poche, Tasche, Hosentasche]
    hints: [trousers, hands, coins, jeans, lint, inside, keys]
    misleading: [sleeve, leather, collar]
  - word: crown
    easy: true
    synonyms: [diadem]
    translations: [왕관, 크라운, corona, couronne, Krone]
    hints: [king, head, gold, royal, jewels, queen, wear]
    misleading: [sit, brim, sceptre]
  - word: bracelet
    synonyms: [bangle]
    translations: [팔찌, 브레이슬릿, pulsera, brazalete, Armband]
    hints: [wrist, charm, friendship, jewellery, beads, silver, clasp]
    misleading: [neck, finger, ticking]
  - word: diaper
    synonyms: [nappy]
    translations: [기저귀, pañal, couche, Windel]
    hints: [baby, change, wet, disposable, rash, smelly, wipes]
    misleading: [bib, bottle, lullaby]
  - word: sandal
    synonyms: []
    translations: [샌들, sandalia, sandale]
    hints: [summer, straps, toes, feet, beach, Roman, open]
    misleading: [laces, indoors, puddle]
  - word: perfume
    synonyms: [fragrance]
    translations: [향수, 퍼퓸, parfum, Parfüm]
    hints: [spray, smell, bottle, wrist, floral, French, dab]
    misleading: [armpit, lather, lipstick]
  - word: lipstick
    synonyms: [lippy]
    translations: [립스틱, 루주, pintalabios, labial, rouge à lèvres, Lippenstift]
    hints: [makeup, red, mouth, kiss, tube, gloss, smudge]
    misleading: [lashes, nails, spray]
  - word: tuxedo
    synonyms: [tux, dinner jacket, dinner suit]
    translations: [턱시도, esmoquin, smoking]
    hints: [formal, bowtie, groom, black, penguin, prom, lapels]
    misleading: [gown, army, veil]
  - word: earring
    synonyms: []
    translations: [귀걸이, 귀고리, pendiente, arete, boucle d'oreille, Ohrring]
    hints: [pierced, lobe, hoop, stud, jewellery, dangle, pair]
    misleading: [wrist, neck, finger]
  - word: tattoo
    synonyms: []
    translations: [문신, 타투, tatuaje, tatouage, Tätowierung]
    hints: [ink, skin, needle, permanent, design, arm, sailor]
    misleading: [piercing, scar, graffiti]

  # People and jobs
  - word: spy
    synonyms: [secret agent, undercover agent]
    translations: [간첩, 첩자, 첩보원, 스파이, espía, espion, Spion]
    hints: [mission, gadgets, disguise, Bond, intelligence, code, surveillance]
    misleading: [clues, burglar, handcuffs]
  - word: doctor
    easy: true
    synonyms: [physician, doc, medic]
    translations: [의사, 닥터, médico, médecin, docteur, Arzt, doctora, Doktor, Ärztin]
    hints: [stethoscope, patient, hospital, prescription, sick, checkup, diagnosis]
    misleading: [teeth, animals, pharmacy]
  - word: dentist
    synonyms: [dental surgeon, tooth doctor]
    translations: [치과의사, 치과 의사, 덴티스트, dentista, dentiste, Zahnarzt]
    hints: [teeth, drill, cavity, filling, floss, braces, mouth]
    misleading: [stethoscope, haircut, eyes]
  - word: teacher
    easy: true
    synonyms: [schoolteacher, educator]
    translations: [선생님, 선생, 교사, 티처, maestro, profesor, professeur, enseignant, Lehrer, maestra, profesora, maîtresse, Lehrerin]
    hints: [lesson, classroom, school, homework, pupils, chalk, grades]
    misleading: [whistle, library, graduate]
  - word: farmer
    easy: true
    synonyms: []
    translations: [농부, 농민, 파머, granjero, agricultor, fermier, agriculteur, Bauer, Landwirt, campesino, paysan]
    hints: [tractor, crops, harvest, barn, fields, plough, livestock]
    misleading: [lasso, roses, meat]
  - word: firefighter
    easy: true
    synonyms: [fireman, firewoman]
    translations: [소방관, 소방수, bombero, pompier, Feuerwehrmann]
    hints: [hose, ladder, rescue, blaze, siren, hydrant, brave]
    misleading: [arrest, stretcher, pool]
  - word: pilot
    synonyms: [aviator, airman, aviatrix]
    translations: [조종사, 비행사, 파일럿, piloto, pilote]
    hints: [cockpit, fly, plane, captain, landing, uniform, airline]
    misleading: [orbit, ship, taxi]
  - word: astronaut
    synonyms: [spaceman, cosmonaut, spacewoman]
    translations: [우주비행사, 우주인, astronauta, astronaute, Raumfahrer]
    hints: [moon, rocket, orbit, helmet, weightless, NASA, suit]
    misleading: [cockpit, Martian, telescope]
  - word: cowboy
    easy: true
    synonyms: [cowhand, cowpoke, buckaroo, cowpuncher, cowgirl]
    translations: [카우보이, vaquero]
    hints: [lasso, ranch, rodeo, western, hat, spurs, saddle]
    misleading: [badge, tractor, jockey]
  - word: pirate
    easy: true
    synonyms: [buccaneer, corsair]
    translations: [해적, 파이럿, pirata, Seeräuber, Pirat]
    hints: [treasure, plunder, eyepatch, plank, ship, hook, skull]
    misleading: [navy, horns, burglar]
  - word: detective
    synonyms: [sleuth, private eye, gumshoe]
    translations: [탐정, 형사, 디텍티브, détective, Detektiv]
    hints: [clues, mystery, Sherlock, solve, magnifying, case, suspect]
    misleading: [gadgets, gavel, siren]
  - word: clown
    easy: true
    synonyms: []
    translations: [광대, 어릿광대, 피에로, 클라운, payaso]
    hints: [circus, nose, funny, wig, juggle, makeup, balloons]
    misleading: [trapeze, rabbit, silent]
  - word: ballerina
    synonyms: [ballet dancer]
    translations: [발레리나, bailarina, ballerine, Balletttänzerin]
    hints: [tutu, pirouette, tiptoe, graceful, stage, leotard, twirl]
    misleading: [skates, somersault, opera]
  - word: magician
    synonyms: [conjurer, conjuror, illusionist, prestidigitator]
    translations: [마술사, 매지션, mago, magicien, prestidigitateur, Zauberer, Zauberkünstler]
    hints: [trick, rabbit, hat, cards, vanish, abracadabra, show]
    misleading: [juggle, potion, circus]
  - word: chef
    synonyms: [cook]
    translations: [요리사, 주방장, 셰프, cocinero, cuisinier, Koch]
    hints: [restaurant, kitchen, recipe, hat, gourmet, apron, knife]
    misleading: [tip, bread, tray]
  - word: barber
    synonyms: [hairdresser, hairstylist]
    translations: [이발사, 미용사, 바버, barbero, peluquero, coiffeur, barbier, Friseur]
    hints: [scissors, shave, trim, razor, beard, clippers, pole]
    misleading: [sew, drill, nails]
  - word: plumber
    synonyms: []
    translations: [배관공, fontanero, plomero, plombier, Klempner, Installateur]
    hints: [pipes, leak, wrench, drain, sink, toilet, Mario]
    misleading: [wires, wood, engine]
  - word: soldier
    synonyms: [serviceman, trooper, servicewoman]
    translations: [군인, 병사, 솔저, soldado, soldat]
    hints: [army, march, uniform, salute, camouflage, barracks, battle]
    misleading: [arrest, navy, armour]
  - word: sailor
    synonyms: [seaman, mariner, seafarer]
    translations: [선원, 뱃사람, 세일러, marinero, marin, matelot, Matrose, Seemann]
    hints: [ship, navy, deck, knots, anchor, crew, voyage]
    misleading: [eyepatch, cockpit, rod]
  - word: baby
    easy: true
    synonyms: [infant, babe, newborn]
    translations: [아기, 애기, 베이비, bebé, bébé, Säugling]
    hints: [diaper, cry, crib, bottle, rattle, crawl, born]
    misleading: [puppy, doll, teenager]
  - word: grandmother
    easy: true
    synonyms: [grandma, granny, gran, nana, nan, grandmama, grannie, nanna, grammy, gramma, grandmom]
    translations: [할머니, 그랜마, abuela, grand-mère, mamie, Großmutter, Oma, abuelita]
    hints: [elderly, knitting, relative, cookies, wrinkles, family, shawl]
    misleading: [aunt, beard, babysitter]
  - word: burglar
    synonyms: [thief, robber, housebreaker]
    translations: [도둑, 강도, 절도범, ladrón, cambrioleur, voleur, Einbrecher, Dieb, Räuber]
    hints: [steal, mask, alarm, crowbar, loot, sneak, crime]
    misleading: [gadgets, plank, handcuffs]
  - word: referee
    synonyms: [umpire, ref]
    translations: [심판, 레퍼리, árbitro, arbitre, Schiedsrichter]
    hints: [whistle, match, penalty, stripes, football, official, offside]
    misleading: [gavel, trainer, goalkeeper]
  - word: lifeguard
    synonyms: [lifesaver]
    translations: [인명구조원, 안전요원, 라이프가드, socorrista, salvavidas, maître-nageur, Rettungsschwimmer, Bademeister]
    hints: [pool, rescue, beach, whistle, drowning, swim, tower]
    misleading: [hose, scuba, surfboard]
  - word: acrobat
    synonyms: []
    translations: [곡예사, 아크로바트, acróbata, acrobate, Akrobat]
    hints: [circus, trapeze, somersault, tightrope, flip, flexible, balance]
    misleading: [tutu, wig, juggle]
  - word: carpenter
    synonyms: [woodworker, joiner]
    translations: [목수, carpintero, charpentier, menuisier, Zimmermann, Tischler, Schreiner]
    hints: [saw, nails, hammer, furniture, chisel, planks, workshop]
    misleading: [pipes, bricks, axe]
  - word: scientist
    synonyms: []
    translations: [과학자, científico, scientifique, Wissenschaftler]
    hints: [laboratory, experiment, Einstein, theory, microscope, discovery, chemistry]
    misleading: [patient, classroom, potion]
  - word: shepherd
    synonyms: [sheepherder]
    translations: [양치기, 목동, 셰퍼드, pastor, berger, Schäfer, Hirte]
    hints: [flock, crook, lambs, pasture, collie, wool, tend]
    misleading: [lasso, tractor, fleece]
  - word: butcher
    synonyms: []
    translations: [정육점 주인, 푸주한, carnicero, boucher, Metzger, Fleischer]
    hints: [meat, cleaver, sausages, shop, steak, apron, chop]
    misleading: [bread, restaurant, fish]
  - word: president
    synonyms: []
    translations: [대통령, 프레지던트, presidente, président, Präsident]
    hints: [elected, leader, Lincoln, vote, Washington, country, office]
    misleading: [throne, city, boss]
  - word: sheriff
    synonyms: [lawman]
    translations: [보안관, 셰리프, alguacil, shérif]
    hints: [badge, western, deputy, star, county, Nottingham, posse]
    misleading: [lasso, clues, gavel]

  # Tales and legends
  - word: knight
    synonyms: []
    translations: [기사, 나이트, caballero, chevalier, Ritter]
    hints: [armour, sword, joust, castle, shield, medieval, chess]
    misleading: [throne, samurai, archer]
  - word: dragon
    easy: true
    synonyms: []
    translations: [용, 드래곤, dragón, Drache]
    hints: [fire, wings, scales, breathe, mythical, hoard, lair]
    misleading: [extinct, horn, swamp]
  - word: princess
    easy: true
    synonyms: []
    translations: [공주, 프린세스, princesa, princesse, Prinzessin]
    hints: [tiara, royal, daughter, castle, gown, Cinderella, tower]
    misleading: [wings, reign, tutu]
  - word: mermaid
    easy: true
    synonyms: []
    translations: [인어, 인어공주, 머메이드, sirena, sirène, Meerjungfrau]
    hints: [tail, ocean, Ariel, fish, singing, scales, shells]
    misleading: [wings, dolphin, scuba]
  - word: unicorn
    easy: true
    synonyms: []
    translations: [유니콘, 일각수, unicornio, licorne, Einhorn]
    hints: [horse, magical, mythical, rainbow, sparkly, mane, Pegasus]
    misleading: [wings, stripes, fire]
  - word: wizard
    easy: true
    synonyms: [sorcerer, warlock, mage, enchanter]
    translations: [마법사, 위저드, mago, hechicero, sorcier, magicien, Zauberer, brujo]
    hints: [spell, wand, Merlin, beard, robe, staff, potion]
    misleading: [broom, lamp, dwarf]
  - word: vampire
    synonyms: []
    translations: [흡혈귀, 뱀파이어, vampiro, Vampir]
    hints: [fangs, blood, Dracula, garlic, coffin, bat, cape]
    misleading: [howl, brains, bandages]
  - word: monster
    easy: true
    synonyms: []
    translations: [괴물, 몬스터, monstruo, monstre, Ungeheuer, Ungetüm]
    hints: [scary, Frankenstein, creature, claws, hairy, nightmare, ugly]
    misleading: [sheet, Martian, beanstalk]
  - word: giant
    synonyms: []
    translations: [거인, 자이언트, gigante, géant, Riese]
    hints: [beanstalk, huge, tall, Goliath, stomp, enormous, Jack]
    misleading: [bridge, tiny, swamp]
  - word: fairy
    easy: true
    synonyms: [faerie, sprite, faery, fay]
    translations: [요정, 페어리, hada, fée, Fee]
    hints: [wings, wand, tooth, dust, tiny, godmother, glitter]
    misleading: [halo, tail, tiara]
  - word: angel
    easy: true
    synonyms: []
    translations: [천사, 엔젤, ángel, ange, Engel]
    hints: [halo, wings, heaven, harp, guardian, holy, cloud]
    misleading: [wand, arrow, sheet]
  - word: genie
    synonyms: [djinn, jinn, jinni]
    translations: [지니, 램프의 요정, genio, génie, Dschinn, Flaschengeist]
    hints: [lamp, wishes, Aladdin, rub, three, bottle, smoke]
    misleading: [wand, haunted, carpet]
  - word: alien
    synonyms: [extraterrestrial, ET, space alien]
    translations: [외계인, 에일리언, extraterrestre, alienígena, Außerirdischer]
    hints: [UFO, Mars, green, saucer, abduct, space, antennae]
    misleading: [NASA, metal, haunted]
  - word: robot
    easy: true
    synonyms: [automaton, android, bot, droid]
    translations: [로봇, Roboter]
    hints: [metal, machine, beep, programmed, mechanical, artificial, circuits]
    misleading: [Mars, strings, keyboard]
  - word: skeleton
    synonyms: []
    translations: [해골, 뼈대, 골격, 스켈레톤, esqueleto, squelette, Skelett, Gerippe]
    hints: [bones, skull, ribs, Halloween, spine, anatomy, rattle]
    misleading: [bandages, sheet, muscles]
  - word: treasure
    synonyms: [booty]
    translations: [보물, 트레저, tesoro, trésor, Schatz]
    hints: [chest, buried, gold, map, pirate, hunt, jewels]
    misleading: [bank, trophy, fossil]
  - word: castle
    easy: true
    synonyms: []
    translations: [성, 성곽, 캐슬, castillo, château, Burg, Schloss]
    hints: [moat, drawbridge, towers, king, medieval, dungeon, sand]
    misleading: [steeple, pharaoh, cottage]
  - word: ninja
    synonyms: []
    translations: [닌자]
    hints: [stealth, Japan, black, turtles, stars, martial, silent]
    misleading: [armour, gadgets, sumo]
  - word: Viking
    synonyms: [Norseman]
    translations: [바이킹, vikingo, Wikinger]
    hints: [longship, horns, Scandinavia, raid, axe, Thor, beard]
    misleading: [parrot, joust, Rome]
  - word: superhero
    easy: true
    synonyms: []
    translations: [슈퍼히어로, 초영웅, superhéroe, super-héros, Superheld]
    hints: [cape, powers, comic, mask, villain, Batman, rescue]
    misleading: [wand, hose, stealth]
  - word: zombie
    synonyms: [undead, living dead]
    translations: [좀비, zombi]
    hints: [brains, apocalypse, groan, shuffle, rotting, horde, grave]
    misleading: [fangs, bandages, haunted]
  - word: werewolf
    synonyms: [wolfman, lycanthrope]
    translations: [늑대인간, 웨어울프, hombre lobo, loup-garou, Werwolf]
    hints: [moon, howl, transform, silver, hairy, curse, bite]
    misleading: [garlic, brains, pack]
  - word: pharaoh
    synonyms: []
    translations: [파라오, faraón, pharaon, Pharao]
    hints: [Egypt, ruler, Tutankhamun, pyramid, tomb, Nile, ancient]
    misleading: [bandages, Rome, sphinx]
  - word: gladiator
    synonyms: []
    translations: [검투사, 글래디에이터, gladiador, gladiateur]
    hints: [Rome, Colosseum, arena, fighter, lions, Spartacus, sword]
    misleading: [joust, longship, Japan]
  - word: cannon
    synonyms: []
    translations: [대포, 캐논, cañón, canon, Kanone]
    hints: [fire, ball, gunpowder, boom, fuse, pirate, artillery]
    misleading: [trigger, sling, dynamite]

  # Sky and weather
  - word: snow
    easy: true
    synonyms: [snowfall]
    translations: [눈, 스노, 스노우, nieve, neige, Schnee]
    hints: [white, winter, flakes, cold, blizzard, sled, powder]
    misleading: [puddle, hail, mist]
  - word: snowman
    easy: true
    synonyms: []
    translations: [눈사람, 스노우맨, muñeco de nieve, bonhomme de neige, Schneemann]
    hints: [carrot, melt, winter, scarf, coal, build, frosty]
    misleading: [igloo, straw, Santa]
  - word: rainbow
    easy: true
    synonyms: []
    translations: [무지개, 레인보우, arcoíris, arco iris, arc-en-ciel, Regenbogen]
    hints: [colours, arch, seven, sky, prism, violet, leprechaun]
    misleading: [aurora, sunset, palette]
  - word: cloud
    easy: true
    synonyms: []
    translations: [구름, 클라우드, nube, nuage, Wolke]
    hints: [sky, fluffy, rain, cumulus, grey, drift, overcast]
    misleading: [chimney, kettle, wool]
  - word: lightning
    synonyms: [thunderbolt, lightning bolt]
    translations: [번개, 벼락, 라이트닝, rayo, relámpago, éclair, foudre, Blitz]
    hints: [flash, strike, storm, zigzag, electric, Zeus, sky]
    misleading: [rumble, funnel, rockets]
  - word: tornado
    synonyms: [twister, whirlwind]
    translations: [토네이도, 회오리바람, 회오리, tornade, Wirbelsturm]
    hints: [funnel, spin, Kansas, storm, destroy, vortex, debris]
    misleading: [tremor, flood, flash]
  - word: moon
    easy: true
    synonyms: []
    translations: [달, 문, luna, lune, Mond]
    hints: [crescent, night, crater, full, orbit, tides, Apollo]
    misleading: [twinkle, daylight, rings]
  - word: planet
    synonyms: []
    translations: [행성, 플래닛, planeta, planète]
    hints: [Jupiter, orbit, Mars, Saturn, solar, Earth, space]
    misleading: [twinkle, tail, crescent]
  - word: comet
    synonyms: []
    translations: [혜성, 코멧, cometa, comète, Komet]
    hints: [tail, Halley, space, icy, orbit, streak, sky]
    misleading: [rings, crater, launch]
  - word: shadow
    easy: true
    synonyms: []
    translations: [그림자, 섀도, 섀도우, sombra, ombre, Schatten]
    hints: [dark, cast, follows, light, puppet, outline, sun]
    misleading: [mirror, echo, haunted]
  - word: puddle
    easy: true
    synonyms: []
    translations: [웅덩이, 물웅덩이, charco, flaque, Pfütze]
    hints: [splash, rain, boots, jump, muddy, shallow, pavement]
    misleading: [ducks, dive, stream]
  - word: icicle
    synonyms: []
    translations: [고드름, carámbano, stalactite de glace, Eiszapfen]
    hints: [frozen, hanging, drip, roof, pointy, winter, melt]
    misleading: [cave, cube, Titanic]
  - word: sunset
    synonyms: [sundown]
    translations: [일몰, 노을, 해넘이, 석양, 선셋, atardecer, puesta de sol, coucher de soleil, Sonnenuntergang]
    hints: [evening, horizon, orange, romantic, west, sky, glow]
    misleading: [morning, rooster, eclipse]
  - word: eclipse
    synonyms: []
    translations: [일식, 월식, 이클립스, éclipse, Finsternis, Sonnenfinsternis]
    hints: [solar, lunar, total, shadow, block, dark, corona]
    misleading: [horizon, tail, crescent]
  - word: galaxy
    synonyms: []
    translations: [은하, 은하계, 갤럭시, galaxia, galaxie, Galaxis]
    hints: [stars, spiral, Andromeda, milky, space, billions, universe]
    misleading: [orbit, zodiac, tail]

  # Land and water
  - word: mountain
    easy: true
    synonyms: [mount]
    translations: [산, 마운틴, montaña, montagne, Berg]
    hints: [peak, climb, Everest, summit, Alps, high, range]
    misleading: [lava, valley, dune]
  - word: volcano
    synonyms: []
    translations: [화산, 볼케이노, volcán, volcan, Vulkan]
    hints: [lava, erupt, crater, magma, ash, Pompeii, dormant]
    misleading: [tremor, geyser, Everest]
  - word: island
    synonyms: [isle]
    translations: [섬, 아일랜드, isla, île, Insel]
    hints: [surrounded, castaway, tropical, Hawaii, palm, ferry, stranded]
    misleading: [coast, oasis, reef]
  - word: desert
    synonyms: []
    translations: [사막, 데저트, desierto, désert, Wüste]
    hints: [Sahara, sand, camel, dry, dunes, cactus, oasis]
    misleading: [waves, savanna, pharaoh]
  - word: forest
    easy: true
    synonyms: [woods, woodland]
    translations: [숲, 삼림, 산림, 포레스트, bosque, forêt, Wald]
    hints: [trees, pine, ranger, deer, trail, timber, Sherwood]
    misleading: [vines, apples, meadow]
  - word: river
    easy: true
    synonyms: []
    translations: [강, 하천, 리버, río, rivière, fleuve, Fluss]
    hints: [flow, Nile, bank, bridge, current, Amazon, delta]
    misleading: [salty, still, locks]
  - word: ocean
    easy: true
    synonyms: [sea]
    translations: [바다, 대양, 해양, 오션, océano, mar, océan, mer, Ozean, Meer]
    hints: [Pacific, waves, salty, Atlantic, deep, whales, tide]
    misleading: [freshwater, sand, chlorine]
  - word: waterfall
    synonyms: [cascade, falls, cataract]
    translations: [폭포, cascada, catarata, chute d'eau, Wasserfall]
    hints: [Niagara, plunge, cliff, river, mist, roar, drop]
    misleading: [coins, geyser, dam]
  - word: beach
    easy: true
    synonyms: [seaside, seashore]
    translations: [해변, 바닷가, 해수욕장, 비치, playa, plage, Strand]
    hints: [sand, waves, towel, shells, sunbathe, holiday, surf]
    misleading: [camel, chlorine, castaway]
  - word: cave
    easy: true
    synonyms: [cavern, grotto]
    translations: [동굴, 케이브, cueva, caverna, grotte, caverne, Höhle]
    hints: [bats, dark, stalactite, echo, underground, bear, rock]
    misleading: [train, coal, basement]
  - word: iceberg
    synonyms: [berg]
    translations: [빙산, 아이스버그, témpano, Eisberg]
    hints: [Titanic, tip, floating, Arctic, frozen, ocean, melt]
    misleading: [igloo, avalanche, cube]
  - word: earthquake
    synonyms: [quake, tremor, temblor]
    translations: [지진, terremoto, sismo, tremblement de terre, séisme, Erdbeben]
    hints: [Richter, fault, ground, rubble, tectonic, disaster, crack]
    misleading: [lava, wave, funnel]
  - word: avalanche
    synonyms: [snowslide]
    translations: [눈사태, avalancha, alud, Lawine]
    hints: [mountain, buried, slope, skiers, tumble, danger, Alps]
    misleading: [lava, flood, blizzard]
  - word: diamond
    synonyms: []
    translations: [다이아몬드, 금강석, 다이아, diamante, diamant]
    hints: [ring, sparkle, carat, gem, hardest, engagement, mine]
    misleading: [oyster, red, nugget]
  - word: fossil
    synonyms: []
    translations: [화석, fósil, fossile]
    hints: [dinosaur, rock, ancient, imprint, dig, amber, bones]
    misleading: [pharaoh, crystal, treasure]
  - word: seashell
    synonyms: [shell]
    translations: [조개껍데기, 조가비, 조개껍질, concha, coquillage, Muschel]
    hints: [beach, collect, spiral, ear, sand, conch, pearly]
    misleading: [pebble, coral, claws]
  - word: jungle
    synonyms: [rainforest]
    translations: [정글, 밀림, selva, jungla, Dschungel, Urwald]
    hints: [Tarzan, vines, Amazon, tropical, monkeys, dense, Mowgli]
    misleading: [pine, savanna, swamp]
  - word: oasis
    synonyms: []
    translations: [오아시스, Oase]
    hints: [desert, palms, water, mirage, spring, camels, refuge]
    misleading: [castaway, dunes, pond]

  # Plants and gardens
  - word: cactus
    synonyms: []
    translations: [선인장, cacto, Kaktus]
    hints: [desert, prickly, spines, plant, Arizona, dry, succulent]
    misleading: [hedgehog, rose, palm]
  - word: sunflower
    synonyms: []
    translations: [해바라기, 선플라워, girasol, tournesol, Sonnenblume]
    hints: [yellow, seeds, tall, petals, oil, field, bloom]
    misleading: [thorns, Holland, weed]
  - word: tulip
    synonyms: []
    translations: [튤립, tulipán, tulipe, Tulpe]
    hints: [Holland, bulb, spring, flower, petals, Amsterdam, bloom]
    misleading: [thorns, seeds, daffodil]
  - word: acorn
    synonyms: []
    translations: [도토리, bellota, gland, Eichel]
    hints: [oak, squirrel, nut, cap, autumn, seed, tree]
    misleading: [pine, roasted, maple]
  - word: bamboo
    synonyms: []
    translations: [대나무, 뱀부, bambú, bambou, Bambus]
    hints: [panda, hollow, stalk, China, shoots, grass, grow]
    misleading: [eucalyptus, palm, sugar]
  - word: garden
    easy: true
    synonyms: []
    translations: [정원, 뜰, 가든, jardín, jardin, Garten]
    hints: [flowers, weeds, vegetables, lawn, gnome, plant, hedge]
    misleading: [tractor, swings, trees]
  - word: scarecrow
    synonyms: []
    translations: [허수아비, espantapájaros, épouvantail, Vogelscheuche]
    hints: [straw, field, birds, farm, Oz, stuffed, pole]
    misleading: [carrot, strings, mannequin]
  - word: feather
    easy: true
    synonyms: [plume]
    translations: [깃털, 깃, 페더, pluma, Feder]
    hints: [bird, light, tickle, pillow, wing, soft, duster]
    misleading: [fur, beak, scales]
  - word: dandelion
    synonyms: []
    translations: [민들레, diente de león, pissenlit, Löwenzahn, Pusteblume]
    hints: [weed, blow, yellow, wish, seeds, fluffy, lawn]
    misleading: [thorns, clover, bulb]
  - word: wheelbarrow
    synonyms: [barrow]
    translations: [외바퀴 손수레, 손수레, carretilla, brouette, Schubkarre]
    hints: [garden, push, handles, soil, load, tip, haul]
    misleading: [supermarket, baby, engine]
  - word: beehive
    synonyms: [hive]
    translations: [벌집, 벌통, colmena, ruche, Bienenstock]
    hints: [honey, queen, swarm, buzz, wax, colony, hexagon]
    misleading: [twigs, web, ants]
  - word: clover
    synonyms: [shamrock]
    translations: [토끼풀, 클로버, trébol, trèfle, Klee]
    hints: [lucky, four, leaf, Irish, green, lawn, three]
    misleading: [horseshoe, weed, mint]
  - word: greenhouse
    synonyms: [glasshouse, hothouse]
    translations: [온실, 그린하우스, invernadero, serre, Gewächshaus, Treibhaus]
    hints: [plants, tomatoes, warm, seedlings, panes, gases, grow]
    misleading: [tools, barn, orchard]
  - word: lawnmower
    synonyms: [mower, lawn mower, grass cutter]
    translations: [잔디깎이, cortacésped, tondeuse, Rasenmäher]
    hints: [grass, cut, push, blades, noisy, yard, engine]
    misleading: [leaves, plough, sprinkler]

  # Places and buildings
  - word: hospital
    easy: true
    synonyms: [infirmary]
    translations: [병원, hôpital, Krankenhaus, Spital]
    hints: [nurse, patients, ward, ambulance, surgery, emergency, doctor]
    misleading: [pharmacy, reception, dentist]
  - word: library
    synonyms: []
    translations: [도서관, 라이브러리, biblioteca, bibliothèque, Bibliothek, Bücherei]
    hints: [books, borrow, quiet, shelves, overdue, reading, lend]
    misleading: [exhibits, buy, classroom]
  - word: museum
    synonyms: []
    translations: [박물관, 미술관, 뮤지엄, museo, musée]
    hints: [exhibit, Louvre, history, curator, artifacts, paintings, tour]
    misleading: [borrow, cages, stage]
  - word: airport
    synonyms: [aerodrome, airfield]
    translations: [공항, 에어포트, aeropuerto, aéroport, Flughafen]
    hints: [runway, terminal, luggage, flights, gate, departures, security]
    misleading: [platform, dock, cockpit]
  - word: lighthouse
    synonyms: []
    translations: [등대, faro, phare, Leuchtturm]
    hints: [flashing, coast, ships, tower, keeper, rocks, warning]
    misleading: [sails, pier, steeple]
  - word: pyramid
    synonyms: []
    translations: [피라미드, pirámide, pyramide]
    hints: [Egypt, pharaoh, triangle, tomb, Giza, sphinx, ancient]
    misleading: [bandages, temple, dunes]
  - word: igloo
    synonyms: []
    translations: [이글루, iglú, Iglu]
    hints: [Inuit, dome, ice, blocks, Arctic, shelter, snow]
    misleading: [canvas, logs, penguin]
  - word: circus
    synonyms: [big top]
    translations: [서커스, 곡마단, circo, cirque, Zirkus]
    hints: [clown, tent, acrobats, ringmaster, trapeze, juggler, show]
    misleading: [rides, cages, parade]
  - word: cinema
    synonyms: [movie theater, movie theatre, picture house, movie house, movies]
    translations: [영화관, 극장, 시네마, cine, cinéma, Kino]
    hints: [popcorn, screen, tickets, projector, trailers, seats, premiere]
    misleading: [stage, remote, orchestra]
  - word: restaurant
    synonyms: [eatery]
    translations: [식당, 음식점, 레스토랑, restaurante, Gaststätte]
    hints: [menu, waiter, chef, bill, reservation, dinner, tip]
    misleading: [groceries, picnic, lobby]
  - word: supermarket
    synonyms: [grocery store, grocery, grocer's]
    translations: [슈퍼마켓, 슈퍼, 마트, supermercado, supermarché, Supermarkt]
    hints: [aisles, trolley, checkout, shopping, food, cashier, coupons]
    misleading: [menu, stalls, pharmacy]
  - word: hotel
    synonyms: [inn]
    translations: [호텔, hôtel]
    hints: [rooms, reception, lobby, suite, vacation, booking, stay]
    misleading: [tent, hospital, rent]
  - word: prison
    synonyms: [jail, gaol, penitentiary, jailhouse, slammer]
    translations: [감옥, 교도소, 프리즌, cárcel, prisión, Gefängnis]
    hints: [cell, bars, inmate, guard, sentence, escape, warden]
    misleading: [judge, zoo, handcuffs]
  - word: bridge
    synonyms: []
    translations: [다리, 교량, 브리지, puente, pont, Brücke]
    hints: [cross, river, span, suspension, troll, arch, toll]
    misleading: [underground, ferry, dam]
  - word: tunnel
    synonyms: []
    translations: [터널, 굴, túnel]
    hints: [underground, dark, dig, train, through, mole, mountain]
    misleading: [stalactite, span, well]
  - word: windmill
    synonyms: []
    translations: [풍차, 윈드밀, molino de viento, molino, moulin à vent, moulin, Windmühle]
    hints: [Holland, sails, grain, turn, blades, flour, breeze]
    misleading: [beam, ceiling, kite]
  - word: fountain
    synonyms: []
    translations: [분수, 분수대, fuente, fontaine, Brunnen, Springbrunnen]
    hints: [coins, spray, water, wish, plaza, jet, Trevi]
    misleading: [Niagara, bucket, hose]
  - word: playground
    easy: true
    synonyms: [play park, playpark]
    translations: [놀이터, 플레이그라운드, parque infantil, aire de jeux, Spielplatz]
    hints: [swings, slide, children, recess, seesaw, sandbox, climbing]
    misleading: [rides, classroom, stadium]
  - word: stadium
    synonyms: []
    translations: [경기장, 스타디움, estadio, stade, Stadion]
    hints: [crowd, fans, football, seats, Olympic, match, stands]
    misleading: [stage, treadmill, circus]
  - word: skyscraper
    synonyms: [high-rise, tower block]
    translations: [마천루, 고층빌딩, 초고층 건물, rascacielos, gratte-ciel, Wolkenkratzer, Hochhaus]
    hints: [tall, Manhattan, floors, building, elevator, city, offices]
    misleading: [Eiffel, crane, beam]
  - word: factory
    synonyms: [manufacturing plant]
    translations: [공장, 팩토리, fábrica, usine, Fabrik]
    hints: [assembly, machines, workers, conveyor, industrial, production, smoke]
    misleading: [desks, storage, mine]
  - word: bakery
    synonyms: [bakeshop, bakehouse, baker's]
    translations: [빵집, 제과점, 베이커리, panadería, boulangerie, Bäckerei]
    hints: [bread, pastries, oven, croissant, cakes, dough, buns]
    misleading: [meat, menu, aisles]
  - word: aquarium
    synonyms: [fish tank]
    translations: [수족관, 어항, 아쿠아리움, acuario, pecera]
    hints: [glass, goldfish, filter, sharks, gravel, tropical, bubbles]
    misleading: [cages, pond, chlorine]
  - word: elevator
    synonyms: [lift]
    translations: [엘리베이터, 승강기, ascensor, elevador, ascenseur, Aufzug, Fahrstuhl]
    hints: [floors, buttons, shaft, up, doors, cable, lobby]
    misleading: [steps, rungs, crane]
  - word: statue
    synonyms: [sculpture]
    translations: [동상, 조각상, estatua]
    hints: [marble, Liberty, bronze, pedestal, stone, carved, monument]
    misleading: [canvas, shop, coins]
  - word: tent
    easy: true
    synonyms: []
    translations: [텐트, 천막, tienda de campaña, carpa, tente, Zelt]
    hints: [camping, pegs, canvas, pitch, poles, zipper, outdoors]
    misleading: [logs, trailer, ice]
  - word: school
    easy: true
    synonyms: []
    translations: [학교, 스쿨, escuela, colegio, école, Schule]
    hints: [teacher, lessons, pupils, homework, classroom, recess, learn]
    misleading: [borrow, office, degree]
  - word: pharmacy
    synonyms: [drugstore, chemist, chemist's]
    translations: [약국, farmacia, pharmacie, Apotheke]
    hints: [prescription, pills, medicine, counter, shop, aspirin, dispense]
    misleading: [ward, groceries, laboratory]
  - word: escalator
    synonyms: [moving staircase, moving stairs]
    translations: [에스컬레이터, escalera mecánica, escalier roulant, Rolltreppe]
    hints: [mall, steps, handrail, ride, up, automatic, subway]
    misleading: [shaft, rungs, treadmill]
  - word: sauna
    synonyms: []
    translations: [사우나, 한증막]
    hints: [Finland, steam, sweat, hot, towel, wooden, spa]
    misleading: [bubbles, massage, gym]
  - word: harbor
    synonyms: [harbour, port, seaport]
    translations: [항구, 항만, 하버, puerto, Hafen]
    hints: [ships, dock, boats, cranes, pier, Sydney, bay]
    misleading: [runway, sand, beam]

  # Getting about
  - word: airplane
    easy: true
    synonyms: [aeroplane, plane, aircraft]
    translations: [비행기, 항공기, 에어플레인, avión, avion, Flugzeug]
    hints: [wings, pilot, fly, runway, cockpit, turbulence, passengers]
    misleading: [rotor, orbit, hover]
  - word: helicopter
    easy: true
    synonyms: [chopper, copter, whirlybird]
    translations: [헬리콥터, 헬기, helicóptero, hélicoptère, Hubschrauber, Helikopter]
    hints: [rotor, hover, blades, rescue, fly, pilot, spin]
    misleading: [runway, remote, basket]
  - word: bicycle
    easy: true
    synonyms: [bike, cycle, pushbike]
    translations: [자전거, 바이시클, 바이크, bicicleta, bici, vélo, bicyclette, Fahrrad]
    hints: [pedals, handlebars, chain, wheels, ride, saddle, spokes]
    misleading: [engine, kick, ramp]
  - word: truck
    easy: true
    synonyms: [lorry]
    translations: [트럭, 화물차, camión, camion, Lastwagen, LKW]
    hints: [cargo, haul, trailer, highway, diesel, delivery, driver]
    misleading: [passengers, plough, rails]
  - word: tractor
    easy: true
    synonyms: []
    translations: [트랙터, tracteur, Traktor, Trecker]
    hints: [farm, plough, field, wheels, trailer, harvest, diesel]
    misleading: [demolish, lawn, highway]
  - word: submarine
    synonyms: [sub, U-boat]
    translations: [잠수함, 서브마린, submarino, sous-marin, U-Boot]
    hints: [periscope, underwater, torpedo, sonar, navy, dive, yellow]
    misleading: [sails, snorkel, whale]
  - word: rocket
    easy: true
    synonyms: [rocket ship]
    translations: [로켓, cohete, fusée, Rakete]
    hints: [launch, countdown, space, blast, NASA, fuel, moon]
    misleading: [runway, saucer, sparkler]
  - word: ambulance
    synonyms: []
    translations: [구급차, 앰뷸런스, ambulancia, Krankenwagen, Rettungswagen]
    hints: [siren, paramedic, stretcher, emergency, hospital, patient, rush]
    misleading: [hose, arrest, fare]
  - word: taxi
    easy: true
    synonyms: [cab, taxicab, minicab]
    translations: [택시]
    hints: [fare, meter, yellow, hail, driver, ride, passenger]
    misleading: [timetable, siren, rails]
  - word: train
    easy: true
    synonyms: [choo-choo]
    translations: [기차, 열차, 트레인, tren, Zug, Eisenbahn]
    hints: [tracks, station, carriage, platform, steam, conductor, whistle]
    misleading: [runway, highway, ferry]
  - word: canoe
    synonyms: []
    translations: [카누, canoa, canoë, Kanu]
    hints: [paddle, river, narrow, boat, rapids, capsize, lake]
    misleading: [mast, Venice, logs]
  - word: skateboard
    synonyms: []
    translations: [스케이트보드, monopatín, patineta, planche à roulettes]
    hints: [ramp, tricks, wheels, deck, ollie, halfpipe, grind]
    misleading: [waves, handlebars, ice]
  - word: parachute
    synonyms: [chute]
    translations: [낙하산, 패러슈트, paracaídas, Fallschirm]
    hints: [skydive, jump, plane, cord, canopy, float, open]
    misleading: [basket, bungee, rain]
  - word: anchor
    synonyms: []
    translations: [닻, 앵커, ancla, ancre, Anker]
    hints: [ship, chain, heavy, drop, seabed, iron, tattoo]
    misleading: [mast, rudder, bait]
  - word: sled
    easy: true
    synonyms: [sledge, sleigh, toboggan]
    translations: [썰매, trineo, luge, traîneau, Schlitten]
    hints: [snow, hill, huskies, downhill, runners, winter, pull]
    misleading: [poles, rink, wheels]
  - word: motorcycle
    synonyms: [motorbike]
    translations: [오토바이, 모터사이클, 바이크, moto, motocicleta, Motorrad, motocyclette]
    hints: [helmet, leather, engine, Harley, throttle, ride, sidecar]
    misleading: [pedals, kick, convertible]
  - word: bulldozer
    synonyms: [dozer]
    translations: [불도저, topadora, buldócer, Planierraupe]
    hints: [demolish, construction, push, blade, tracks, dirt, flatten]
    misleading: [farm, hoist, cannon]
  - word: suitcase
    easy: true
    synonyms: [valise]
    translations: [여행가방, 캐리어, 슈트케이스, maleta, valija, Koffer]
    hints: [pack, travel, airport, wheels, holiday, handle, clothes]
    misleading: [straps, office, wallet]
  - word: compass
    synonyms: []
    translations: [나침반, 컴퍼스, brújula, boussole, Kompass]
    hints: [north, needle, direction, navigate, magnetic, map, bearing]
    misleading: [hours, atlas, satellite]
  - word: traffic light
    synonyms: [traffic signal, stoplight, traffic lights]
    translations: [신호등, semáforo, feu tricolore, feu rouge, Ampel]
    hints: [red, green, amber, junction, intersection, cars, crossing]
    misleading: [zebra, roundabout, siren]
  - word: ticket
    synonyms: []
    translations: [표, 입장권, 승차권, 티켓, boleto, billete, entrada, billet, Fahrkarte, Eintrittskarte]
    hints: [admission, concert, stub, booth, train, speeding, lottery]
    misleading: [visa, postage, receipt]
  - word: wheelchair
    synonyms: []
    translations: [휠체어, silla de ruedas, fauteuil roulant, Rollstuhl]
    hints: [ramp, mobility, accessible, push, seated, roll, hospital]
    misleading: [crutches, baby, supermarket]
  - word: subway
    synonyms: [metro, tube]
    translations: [지하철, 전철, 서브웨이, métro, subte, U-Bahn]
    hints: [commute, station, tunnel, platform, city, turnstile, line]
    misleading: [periscope, fare, steam]
  - word: limousine
    synonyms: [limo]
    translations: [리무진, limusina]
    hints: [stretch, chauffeur, luxury, long, celebrity, prom, car]
    misleading: [meter, racing, coach]
  - word: caravan
    synonyms: [camper, travel trailer]
    translations: [캐러밴, 카라반, 캠핑카, caravana, caravane, Wohnwagen]
    hints: [tow, holiday, campsite, mobile, hitch, touring, bunks]
    misleading: [pegs, cargo, logs]

  # Toys, games and parties
  - word: balloon
    easy: true
    synonyms: []
    translations: [풍선, 벌룬, globo, ballon, Luftballon]
    hints: [helium, pop, inflate, party, float, string, birthday]
    misleading: [soap, windy, confetti]
  - word: teddy bear
    easy: true
    synonyms: [teddy]
    translations: [곰인형, 테디베어, osito de peluche, ours en peluche, nounours, Teddybär]
    hints: [cuddly, stuffed, toy, hug, bedtime, plush, picnic]
    misleading: [Barbie, strings, grizzly]
  - word: puzzle
    easy: true
    synonyms: [jigsaw, jigsaw puzzle]
    translations: [퍼즐, rompecabezas, puzle, casse-tête]
    hints: [pieces, solve, fit, picture, corners, missing, thousand]
    misleading: [bricks, dice, labyrinth]
  - word: puppet
    synonyms: [marionette]
    translations: [꼭두각시, 퍼펫, títere, marioneta, marionnette, Handpuppe]
    hints: [strings, Pinocchio, sock, hand, ventriloquist, show, wooden]
    misleading: [Barbie, metal, cuddly]
  - word: kite
    easy: true
    synonyms: []
    translations: [연, 카이트, cometa, papalote, barrilete, cerf-volant, Drachen]
    hints: [string, wind, fly, tail, diamond, breeze, soar]
    misleading: [helium, skydive, remote]
  - word: bubble
    easy: true
    synonyms: []
    translations: [거품, 비눗방울, 버블, burbuja, pompa, bulle, Blase, Seifenblase]
    hints: [soap, pop, blow, float, gum, wand, round]
    misleading: [helium, marble, steam]
  - word: trampoline
    easy: true
    synonyms: []
    translations: [트램펄린, 트램폴린, 방방, cama elástica, Trampolin]
    hints: [bounce, jump, springs, flip, net, backyard, somersault]
    misleading: [mattress, diving, swing]
  - word: seesaw
    easy: true
    synonyms: [teeter-totter, teeterboard]
    translations: [시소, subibaja, balancín, bascule, tapecul, Wippe]
    hints: [playground, balance, plank, up, down, pivot, two]
    misleading: [chains, slide, spin]
  - word: carousel
    synonyms: [merry-go-round, roundabout]
    translations: [회전목마, carrusel, tiovivo, manège, carrousel, Karussell]
    hints: [horses, fairground, spin, ride, music, poles, circle]
    misleading: [loops, swing, bumper]
  - word: roller coaster
    synonyms: [big dipper]
    translations: [롤러코스터, 청룡열차, montaña rusa, montagnes russes, Achterbahn]
    hints: [loop, scream, ride, thrill, track, drop, amusement]
    misleading: [horses, bumper, station]
  - word: fireworks
    easy: true
    synonyms: [pyrotechnics]
    translations: [불꽃놀이, 폭죽, 불꽃, fuegos artificiales, feu d'artifice, Feuerwerk]
    hints: [bang, sky, July, rockets, sparkle, celebration, explode]
    misleading: [thunder, confetti, dynamite]
  - word: present
    easy: true
    synonyms: [gift, pressie]
    translations: [선물, 프레젠트, 기프트, regalo, cadeau, Geschenk]
    hints: [wrap, ribbon, birthday, surprise, bow, Christmas, box]
    misleading: [postage, trophy, cake]
  - word: birthday
    easy: true
    synonyms: []
    translations: [생일, 생신, 버스데이, cumpleaños, anniversaire, Geburtstag]
    hints: [cake, candles, age, party, presents, wish, happy]
    misleading: [bride, Santa, graduation]
  - word: wedding
    synonyms: [nuptials, wedding ceremony]
    translations: [결혼식, 결혼, 웨딩, boda, casamiento, mariage, noces, Hochzeit]
    hints: [bride, groom, vows, rings, veil, bouquet, aisle]
    misleading: [candles, prom, Valentine]
  - word: picnic
    easy: true
    synonyms: []
    translations: [소풍, 피크닉, pícnic, pique-nique, Picknick]
    hints: [basket, blanket, park, sandwiches, ants, outdoors, lunch]
    misleading: [charcoal, tent, menu]
  - word: domino
    synonyms: []
    translations: [도미노, dominó, Dominostein]
    hints: [topple, dots, tiles, line, chain, game, rectangle]
    misleading: [roll, checkmate, shuffle]
  - word: boomerang
    synonyms: []
    translations: [부메랑, bumerán, Bumerang]
    hints: [returns, throw, Australia, curved, back, wooden, spin]
    misleading: [disc, string, arrow]
  - word: mask
    easy: true
    synonyms: []
    translations: [가면, 탈, 마스크, máscara, mascarilla, masque, Maske]
    hints: [face, hide, carnival, costume, surgeon, Zorro, eyeholes]
    misleading: [wig, helmet, cape]
  - word: campfire
    synonyms: [bonfire]
    translations: [모닥불, 캠프파이어, fogata, hoguera, feu de camp, Lagerfeuer]
    hints: [marshmallows, logs, scouts, smoke, songs, crackle, embers]
    misleading: [chimney, grill, wick]
  - word: maze
    synonyms: [labyrinth]
    translations: [미로, 미궁, laberinto, labyrinthe, Irrgarten]
    hints: [lost, hedge, paths, escape, Minotaur, twisty, corn]
    misleading: [pieces, tunnel, riddle]
  - word: confetti
    synonyms: []
    translations: [색종이 조각, 컨페티, confeti, Konfetti]
    hints: [throw, paper, wedding, colourful, shower, parade, bits]
    misleading: [bang, helium, ribbon]
  - word: parade
    synonyms: [procession]
    translations: [퍼레이드, 행진, desfile, défilé, Umzug]
    hints: [floats, marching, band, street, crowd, carnival, celebration]
    misleading: [protest, tent, race]

  # Sport
  - word: soccer
    easy: true
    synonyms: [football, footy, association football]
    translations: [축구, 사커, 풋볼, fútbol, foot, Fußball]
    hints: [goal, kick, penalty, striker, pitch, offside, dribble]
    misleading: [touchdown, hoop, puck]
  - word: basketball
    easy: true
    synonyms: []
    translations: [농구, 바스켓볼, baloncesto, básquetbol, basket]
    hints: [dunk, dribble, court, layup, rebound, NBA, bounce]
    misleading: [goalkeeper, spike, pitcher]
  - word: tennis
    synonyms: []
    translations: [테니스, tenis]
    hints: [racket, Wimbledon, serve, court, net, deuce, ace]
    misleading: [shuttlecock, paddle, putt]
  - word: bowling
    synonyms: [tenpin, tenpin bowling]
    translations: [볼링, bolos, boliche, Kegeln]
    hints: [pins, strike, alley, lane, spare, gutter, heavy]
    misleading: [cue, putt, bullseye]
  - word: karate
    synonyms: []
    translations: [가라테, 가라데, 공수도, kárate, karaté]
    hints: [chop, belt, kick, dojo, martial, Japan, sensei]
    misleading: [gloves, throw, sumo]
  - word: marathon
    synonyms: []
    translations: [마라톤, maratón]
    hints: [run, miles, race, endurance, Boston, distance, finish]
    misleading: [sprint, relay, hurdles]
  - word: trophy
    synonyms: []
    translations: [트로피, 우승컵, trofeo, trophée, Pokal, Trophäe]
    hints: [winner, champion, silver, lift, cabinet, engraved, victory]
    misleading: [neck, diploma, crown]
  - word: whistle
    synonyms: []
    translations: [호루라기, 휘파람, 호각, 휘슬, silbato, pito, sifflet, Pfeife, Trillerpfeife]
    hints: [blow, referee, shrill, lips, coach, tune, kettle]
    misleading: [flute, hum, siren]
  - word: surfboard
    synonyms: []
    translations: [서핑보드, 서프보드, tabla de surf, planche de surf, Surfbrett]
    hints: [waves, wax, ride, Hawaii, beach, balance, wetsuit]
    misleading: [wheels, snow, paddle]
  - word: arrow
    synonyms: []
    translations: [화살, 화살표, 애로우, flecha, flèche, Pfeil]
    hints: [bow, target, quiver, archer, Cupid, point, shoot]
    misleading: [javelin, bullet, sling]
  - word: snorkel
    synonyms: []
    translations: [스노클, esnórquel, tuba, Schnorchel]
    hints: [breathe, tube, reef, mask, flippers, underwater, swim]
    misleading: [tank, periscope, straw]
  - word: volleyball
    synonyms: []
    translations: [배구, 발리볼, voleibol, volley]
    hints: [spike, net, beach, serve, bump, block, team]
    misleading: [dunk, racket, goal]
  - word: hockey
    synonyms: [ice hockey]
    translations: [하키, Eishockey]
    hints: [puck, stick, ice, rink, Canada, goalie, skates]
    misleading: [putt, pitcher, scrum]
  - word: yoga
    synonyms: []
    translations: [요가]
    hints: [poses, mat, stretch, meditation, India, lotus, breathe]
    misleading: [gym, chop, tutu]
  - word: treadmill
    synonyms: [running machine]
    translations: [러닝머신, 런닝머신, 트레드밀, cinta de correr, caminadora, tapis de course, Laufband]
    hints: [gym, belt, jog, incline, exercise, indoors, speed]
    misleading: [pedals, dumbbell, mall]

  # Music
  - word: piano
    easy: true
    synonyms: [pianoforte]
    translations: [피아노, Klavier]
    hints: [keys, grand, pedals, Chopin, ivory, instrument, tuner]
    misleading: [pipes, strum, squeeze]
  - word: guitar
    easy: true
    synonyms: []
    translations: [기타, guitarra, guitare, Gitarre]
    hints: [strum, strings, electric, acoustic, pick, chords, frets]
    misleading: [bow, keys, Hawaii]
  - word: violin
    synonyms: [fiddle]
    translations: [바이올린, violín, violon, Geige, Violine]
    hints: [bow, strings, shoulder, orchestra, Stradivarius, rosin, instrument]
    misleading: [strum, frets, knees]
  - word: trumpet
    synonyms: []
    translations: [트럼펫, 나팔, trompeta, trompette, Trompete]
    hints: [brass, valves, blow, jazz, fanfare, instrument, loud]
    misleading: [slide, reed, flute]
  - word: drum
    easy: true
    synonyms: []
    translations: [북, 드럼, tambor, tambour, Trommel]
    hints: [beat, sticks, rhythm, snare, bang, percussion, kit]
    misleading: [cymbal, pluck, shake]
  - word: microphone
    synonyms: [mic, mike]
    translations: [마이크, 마이크로폰, micrófono, micro, Mikrofon]
    hints: [sing, karaoke, voice, stage, record, speak, amplify]
    misleading: [ears, speaker, antenna]
  - word: headphones
    synonyms: [earphones, headset]
    translations: [헤드폰, 이어폰, auriculares, audífonos, casque, écouteurs, Kopfhörer]
    hints: [listen, music, wireless, wear, volume, private, bass]
    misleading: [karaoke, winter, speaker]
  - word: radio
    synonyms: []
    translations: [라디오]
    hints: [station, antenna, listen, broadcast, tune, DJ, frequency]
    misleading: [screen, vinyl, dial]
  - word: bagpipes
    synonyms: []
    translations: [백파이프, gaita, cornemuse, Dudelsack]
    hints: [Scotland, kilt, drone, tartan, blow, Highlands, instrument]
    misleading: [polka, brass, organ]
  - word: harp
    synonyms: []
    translations: [하프, arpa, harpe, Harfe]
    hints: [angel, strings, pluck, Ireland, golden, instrument, heavenly]
    misleading: [frets, bow, keys]
  - word: saxophone
    synonyms: [sax]
    translations: [색소폰, saxofón, Saxofon]
    hints: [jazz, reed, brass, alto, tenor, curved, instrument]
    misleading: [valves, slide, flute]
  - word: accordion
    synonyms: [squeezebox]
    translations: [아코디언, acordeón, accordéon, Akkordeon, Ziehharmonika]
    hints: [bellows, polka, keys, folds, instrument, straps, folk]
    misleading: [kilt, pedals, blow]
  - word: orchestra
    synonyms: []
    translations: [관현악단, 오케스트라, 교향악단, orquesta, orchestre, Orchester]
    hints: [conductor, symphony, violins, classical, musicians, baton, concert]
    misleading: [singers, rock, soprano]

  # School and office
  - word: pencil
    easy: true
    synonyms: []
    translations: [연필, 펜슬, lápiz, crayon, Bleistift]
    hints: [sharpen, graphite, eraser, write, lead, sketch, wooden]
    misleading: [ink, wax, blackboard]
  - word: scissors
    easy: true
    synonyms: [shears]
    translations: [가위, tijeras, ciseaux, Schere]
    hints: [cut, snip, blades, paper, pair, barber, craft]
    misleading: [slice, glue, razor]
  - word: eraser
    easy: true
    synonyms: [rubber]
    translations: [지우개, 이레이저, goma de borrar, borrador, gomme, Radiergummi]
    hints: [mistake, pencil, remove, pink, smudge, wipe, stationery]
    misleading: [sharpen, glue, measure]
  - word: envelope
    synonyms: []
    translations: [봉투, 편지봉투, sobre, enveloppe, Umschlag, Briefumschlag]
    hints: [letter, seal, stamp, address, lick, mail, flap]
    misleading: [parcel, postcard, folder]
  - word: calendar
    synonyms: []
    translations: [달력, 캘린더, calendario, calendrier, Kalender]
    hints: [months, dates, year, weeks, wall, advent, appointments]
    misleading: [hours, secrets, timetable]
  - word: dictionary
    synonyms: [lexicon]
    translations: [사전, 딕셔너리, diccionario, dictionnaire, Wörterbuch]
    hints: [definitions, words, alphabetical, meaning, spelling, Oxford, book]
    misleading: [maps, novel, recipes]
  - word: newspaper
    synonyms: [paper]
    translations: [신문, periódico, diario, journal, Zeitung]
    hints: [headline, journalist, print, articles, crossword, editor, columns]
    misleading: [glossy, broadcast, novel]
  - word: computer
    easy: true
    synonyms: [PC]
    translations: [컴퓨터, ordenador, computadora, ordinateur, Rechner]
    hints: [keyboard, mouse, screen, software, internet, monitor, program]
    misleading: [channel, dial, sums]
  - word: camera
    synonyms: []
    translations: [카메라, 사진기, cámara, appareil photo, Kamera, Fotoapparat]
    hints: [photo, lens, flash, click, zoom, tripod, shutter]
    misleading: [stars, frame, projector]
  - word: calculator
    synonyms: []
    translations: [계산기, calculadora, calculatrice, calculette, Taschenrechner]
    hints: [sums, buttons, maths, multiply, numbers, digits, equals]
    misleading: [beads, internet, ruler]
  - word: blackboard
    synonyms: [chalkboard]
    translations: [칠판, 블랙보드, pizarra, pizarrón, tableau noir, tableau, Tafel]
    hints: [classroom, teacher, write, duster, lesson, wall, screech]
    misleading: [marker, easel, projector]
  - word: crayon
    easy: true
    synonyms: [wax crayon]
    translations: [크레용, 크레파스, crayón, cera, crayon de cire, Wachsmalstift]
    hints: [colouring, draw, scribble, box, children, kindergarten, stubby]
    misleading: [graphite, ink, brush]
  - word: stapler
    synonyms: []
    translations: [스테이플러, 호치키스, grapadora, engrapadora, agrafeuse, Tacker, Hefter]
    hints: [papers, fasten, office, metal, click, desk, attach]
    misleading: [glue, holes, tape]
  - word: alphabet
    synonyms: [ABC, ABCs]
    translations: [알파벳, 자모, alfabeto, abecedario]
    hints: [letters, vowels, order, Greek, song, spelling, consonants]
    misleading: [counting, definitions, grammar]
  - word: diary
    synonyms: [journal]
    translations: [일기, 일기장, 다이어리, diario, journal intime, Tagebuch]
    hints: [secret, dear, entries, private, write, lock, daily]
    misleading: [months, novel, headline]
  - word: magazine
    synonyms: [periodical, mag]
    translations: [잡지, 매거진, revista, revue, Zeitschrift]
    hints: [glossy, subscription, cover, issue, articles, fashion, monthly]
    misleading: [daily, novel, catalogue]

  # Tools and gadgets
  - word: hammer
    easy: true
    synonyms: []
    translations: [망치, 해머, martillo, marteau]
    hints: [nail, hit, tool, Thor, carpenter, pound, thumb]
    misleading: [twist, blade, chop]
  - word: ladder
    easy: true
    synonyms: [stepladder]
    translations: [사다리, 래더, escalera, échelle, Leiter]
    hints: [rungs, climb, lean, reach, firefighter, roof, tall]
    misleading: [banister, rope, buttons]
  - word: shovel
    synonyms: [spade]
    translations: [삽, pala, pelle, Schaufel, Spaten]
    hints: [dig, hole, dirt, snow, handle, scoop, garden]
    misleading: [leaves, sweep, chop]
  - word: bucket
    easy: true
    synonyms: [pail]
    translations: [양동이, 버킷, cubo, balde, cubeta, seau, Eimer]
    hints: [water, handle, mop, carry, sand, well, list]
    misleading: [wicker, hose, barrel]
  - word: flashlight
    easy: true
    synonyms: [torch, electric torch]
    translations: [손전등, 플래시, 랜턴, linterna, lampe de poche, lampe torche, Taschenlampe]
    hints: [beam, batteries, dark, camping, shine, handheld, switch]
    misleading: [wick, laser, shade]
  - word: magnet
    synonyms: []
    translations: [자석, 마그넷, imán, aimant]
    hints: [attract, fridge, poles, iron, horseshoe, repel, metal]
    misleading: [glue, gravity, charge]
  - word: battery
    synonyms: []
    translations: [건전지, 전지, 배터리, pila, batería, pile, batterie, Akku]
    hints: [charge, power, volts, lithium, dead, remote, alkaline]
    misleading: [socket, bulb, petrol]
  - word: telescope
    synonyms: [spyglass]
    translations: [망원경, 텔레스코프, telescopio, télescope, Teleskop, Fernrohr]
    hints: [stars, astronomy, lens, Hubble, Galileo, observatory, distant]
    misleading: [germs, birdwatching, photo]
  - word: thermometer
    synonyms: []
    translations: [온도계, 체온계, termómetro, thermomètre]
    hints: [temperature, fever, degrees, mercury, Celsius, measure, sick]
    misleading: [heartbeat, scales, pressure]
  - word: needle
    synonyms: []
    translations: [바늘, 니들, aguja, aiguille, Nadel]
    hints: [thread, sew, haystack, eye, sharp, injection, prick]
    misleading: [hammer, thorn, snip]
  - word: screwdriver
    synonyms: []
    translations: [드라이버, 스크루드라이버, destornillador, desarmador, tournevis, Schraubenzieher, Schraubendreher]
    hints: [twist, tool, Phillips, tighten, flathead, loosen, handle]
    misleading: [nail, pound, saw]
  - word: padlock
    synonyms: [lock]
    translations: [자물쇠, candado, cadenas, Vorhängeschloss]
    hints: [key, chain, combination, secure, gate, shackle, shed]
    misleading: [wrists, vault, hinge]
  - word: basket
    easy: true
    synonyms: []
    translations: [바구니, 바스켓, cesta, canasta, panier, Korb]
    hints: [wicker, picnic, woven, handle, laundry, Easter, carry]
    misleading: [mop, cardboard, trolley]
  - word: bandage
    synonyms: [band-aid]
    translations: [붕대, 밴디지, venda, vendaje, pansement, Verband]
    hints: [wound, wrap, gauze, injury, mummy, cut, nurse]
    misleading: [crutch, pill, stitches]
  - word: hourglass
    synonyms: [sandglass, sand timer, egg timer]
    translations: [모래시계, reloj de arena, sablier, Sanduhr]
    hints: [flip, grains, minutes, trickle, waist, narrow, measure]
    misleading: [cuckoo, wrist, shadow]
  - word: satellite
    synonyms: []
    translations: [인공위성, 위성, satélite, Satellit]
    hints: [orbit, dish, signal, space, GPS, Sputnik, transmit]
    misleading: [countdown, crater, tail]
  - word: sword
    easy: true
    synonyms: []
    translations: [검, 칼, 소드, espada, épée, Schwert]
    hints: [knight, blade, duel, Excalibur, sheath, fencing, hilt]
    misleading: [kitchen, bow, chop]
  - word: flag
    easy: true
    synonyms: []
    translations: [깃발, 기, 국기, 플래그, bandera, drapeau, Flagge, Fahne]
    hints: [pole, wave, country, stripes, national, raise, surrender]
    misleading: [anthem, sail, kite]
  - word: money
    easy: true
    synonyms: [cash, currency]
    translations: [돈, 화폐, 머니, dinero, plata, argent, Geld]
    hints: [bank, spend, dollars, rich, pay, wallet, earn]
    misleading: [chest, leather, receipt]
  - word: microscope
    synonyms: []
    translations: [현미경, microscopio, Mikroskop]
    hints: [magnify, slide, cells, germs, lens, laboratory, tiny]
    misleading: [stars, birdwatching, detective]
  - word: binoculars
    synonyms: [field glasses]
    translations: [쌍안경, prismáticos, binoculares, jumelles, Fernglas]
    hints: [birdwatching, distant, lenses, pair, zoom, safari, focus]
    misleading: [astronomy, germs, optician]
  - word: handcuffs
    synonyms: [cuffs, manacles]
    translations: [수갑, esposas, menottes, Handschellen]
    hints: [arrest, police, wrists, metal, key, criminal, chain]
    misleading: [charm, cell, gate]
  - word: lantern
    synonyms: []
    translations: [등불, 초롱, 랜턴, farol, linterna, lanterne, Laterne]
    hints: [paper, glow, camping, oil, hang, festival, carry]
    misleading: [batteries, wax, chandelier]
  - word: medicine
    synonyms: [medication, drug, meds]
    translations: [약, 의약품, medicina, medicamento, médicament, Medizin, Arznei, Medikament]
    hints: [pills, dose, cure, prescription, cough, pharmacy, syrup]
    misleading: [gauze, needle, vitamins]

  # The body
  - word: moustache
    synonyms: [mustache, tache, stache]
    translations: [콧수염, bigote, Schnurrbart]
    hints: [lip, hair, handlebar, shave, twirl, facial, wax]
    misleading: [chin, eyebrow, wig]
  - word: elbow
    easy: true
    synonyms: []
    translations: [팔꿈치, 엘보, codo, coude, Ellbogen, Ellenbogen]
    hints: [arm, joint, bend, nudge, grease, macaroni, pointy]
    misleading: [leg, wrist, shrug]
  - word: finger
    easy: true
    synonyms: [digit]
    translations: [손가락, 핑거, dedo, doigt]
    hints: [point, hand, nail, ring, knuckle, index, ten]
    misleading: [foot, palm, wrist]
  - word: tooth
    easy: true
    synonyms: []
    translations: [이, 이빨, 치아, 투스, diente, dent, Zahn]
    hints: [dentist, fairy, bite, enamel, molar, cavity, chew]
    misleading: [lick, bone, lips]
  - word: belly button
    synonyms: [navel, tummy button, umbilicus]
    translations: [배꼽, ombligo, nombril, Nabel, Bauchnabel]
    hints: [cord, lint, middle, innie, piercing, abdomen, birth]
    misleading: [dimple, nostril, freckle]
  - word: footprint
    synonyms: [footmark]
    translations: [발자국, huella, pisada, empreinte, Fußabdruck, Fußspur]
    hints: [sand, track, mud, trail, carbon, sole, clue]
    misleading: [thumb, shadow, tyre]
