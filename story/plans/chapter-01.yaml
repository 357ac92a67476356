title: A Last Look Round
tension: 4
scenes:
- purpose: 'Sets the puzzle and the trade, and plants the last chapter''s evidence inside a comic quarrel about
    light: the bicycle, the smashed ice, the wet muffler on a dry body, the muddy knees. Plants Tapp''s eyesight
    and starts the spectacles on their round. The bicycle''s owner is kept for 3.3, the open door for 3.1, and one
    candle keeps the green leaves unseen until 3.3.'
  conflict: Tapp wants enough light to examine a dead man by. Ibbotson, who holds that light ruins forced rhubarb
    and that the crop at least can still be saved, will allow him one candle.
  turn: 'Tapp loses over the light, and what he took for a plain accident has a snag in it: the dead man walked
    in past a warning a foot high. He leaves with the spectacle case.'
  pov: tapp
  scope: limited
  at: day 1 08:30
  place: shed
  present: [tapp, ibbotson]
  props: [seth, spectacles, bicycle]
  tension: 4
  words: 540
  beats:
  - 'Open in mid-argument at the door of Number Three, on Thursday, after the coldest night of the winter. Tapp
    wants the door left open and a proper lamp; Ibbotson says that it is grown in the dark, that light spoils it,
    and that the shed has already been aired, before dawn. Hunting for footing in his town shoes, Tapp edges round
    a green bicycle by the door and steadies himself on a water butt whose thick ice has been smashed and has skinned
    over again. These are only things in his way: nobody mentions them or says whose the bicycle is.'
  - 'Chalked on the door in letters a foot high, exactly: COKE FUMES KEEP OUT. Even Tapp has no trouble with it.
    Ibbotson says that the nephew, Colin, chalked it at six last night when he lit the devils, and has to explain
    that devils are open coke braziers. Colin found his uncle at six this morning. Ibbotson issues one candle and
    shuts the door behind them.'
  - They go down the shed between pink sticks and small yellow leaves, past the dead braziers, Tapp seeing a yard
    at a time and being told to mind his feet. Seth Brayshaw lies at the very far end, by a couple of crates, unmarked.
    The doctor has been and says fumes, about half past nine last night. Ibbotson says that Seth came in at nine
    every night of his life for a last look round; his level voice gives a little, and he attends to his pencil.
  - "Tapp holds Ibbotson's notebook at arm's length, blames the candle and has it read out. The inventory comes\
    \ in one court voice, the joke being its thoroughness, with these among the items and no remark on any: one\
    \ bowler; one overcoat, black, dry; trousers, muddy at both knees; “One muffler, wool, wet”; half a bus ticket\
    \ from Leeds; one peppermint, part used; one box of matches, with the spent ones put back; one spectacle case,\
    \ in waistcoat."
  - Tapp takes the tin case with its red rubber ring to give to the family, and pockets it unopened. He asks hopefully
    whether a man could have missed the chalk at night. Ibbotson says not with last night's moon full on that door,
    and his nose a foot from it to lift the latch. The inquest is on Monday. Tapp, who had hoped to be finished
    by dinner, asks for a second candle and is refused.
  reveals:
  - fact: c7
    to: [tapp, reader]
  - fact: c2
    to: [tapp, reader]
  - fact: c8
    to: [reader]
- purpose: Makes Tapp and the reader fond of the murderer while she gives her version. Plants the boiler at five,
    the cat's removal as if it followed the boiler (its true hour comes in 2.1 and 4.3), and the lie that she dozed.
    By blaming herself and then mentioning the notice she steers him to suicide. The spectacles go to the blue dish,
    for Freda to steal in 2.1.
  conflict: Tapp wants somebody whose carelessness will account for the death and close the file. Olive Brayshaw
    insists on feeding him rhubarb pie first, and then takes the blame so readily that he cannot bring himself to
    leave it with her.
  turn: Having come to blame someone, Tapp ends by letting her off, which leaves only Seth, who had the notice in
    front of him. He begins to suppose suicide, and hands Olive the spectacles.
  pov: tapp
  scope: limited
  at: day 1 09:30
  place: kitchen
  present: [tapp, olive]
  props: [seth, colin, spectacles]
  tension: 3
  words: 490
  beats:
  - 'Tapp is already in his socks, shoes on the fender, facing a slice of the thing he has loathed since school.
    He tries to ask sternly who was responsible, and is told to have it while it is hot. It is disconcertingly good.
    Olive says that he need look no further: it was her fault.'
  - She tells it in order, seeing to his plate. The boiler of Number Three was found dry and cracked at five yesterday
    afternoon. Seth was in Leeds and not to be reached, and the frost would have had the crop by morning, so she
    had her Colin light the devils. When Tapp asks who looks after the boiler, she says that it was a very old boiler
    and Colin only did as she told him, and passes the custard.
  - "She went round and warned everyone herself, and sent them all home, the forewoman Mrs Kubiak too. The stout\
    \ ginger cat is meanwhile settling on Tapp's feet, and she apologises for him: he sleeps in Number Three as\
    \ a rule. “I even got Bevin out, and shut him in the wash-house.” She gives no time for this, and the talk runs\
    \ on. That left only Seth, and she had said that she would wait up and tell him when he came off the bus."
  - "“I sat down in that chair, and I dozed off.” She woke in the small hours and took it that he had gone up to\
    \ bed. She straightens the newspaper on the arm of his chair. Tapp, who likes her very much, hears himself say\
    \ that anyone might have done it. She says that he is kind, and then: “But there was the notice. I keep coming\
    \ back to that, love. There was the notice.” Tapp sees what it would mean if Seth read it and went in, and does\
    \ not say the word. He asks who saw most of him at work: Mrs Kubiak, in the packing shed."
  - Wanting to give her something, he brings out the spectacle case. She thanks him and lays it, still shut, in
    the blue dish on the dresser beside the cash book. End on Tapp finding that he has cleared his plate.
  reveals:
  - fact: c5
    to: [tapp, reader]
  - fact: c6
    to: [tapp, reader]
  - fact: c20
    to: [tapp]
- purpose: Brings on Freda from outside, a chapter before the reader learns her secret. She believes that Seth could
    not read the door and that it is her fault; her oath stops her giving the one sentence that would rule out suicide.
    Her last question is fear that someone will look through the window glass. Tapp must not suspect the illiteracy.
  conflict: Tapp wants the forewoman to agree that Seth Brayshaw had been low, so that he can write down suicide.
    Freda Kubiak has a train to pack for and gives him nothing beyond the bare answer.
  turn: Instead of confirming suicide she flatly denies it, will not say how she knows, and asks a question of her
    own that he cannot account for.
  pov: tapp
  scope: limited
  at: day 1 10:30
  place: packing
  present: [tapp, freda]
  props: [seth, spectacles]
  tension: 5
  words: 470
  beats:
  - 'Begin with Freda''s hands at work, alone at her bench, sorting best from seconds and boxing it for the London
    train without looking at the scales. Tapp, moved twice for standing where a box has to go, idly picks up a stick
    of best and has it taken off him: she tells him what it fetches at Covent Garden, and that she has not broken
    one in thirty years.'
  - "He asks, with apologies, whether Mr Brayshaw had been low. Money, his chest, any falling out? She answers each\
    \ and stops: he was same as always; prices are up; he always had a chest. Asked when she last spoke to him,\
    \ she says Tuesday. Asked what about, she reties a bundle that was already tied and says, “Work.”"
  - "Tapp, putting his notebook away and meaning it gently, says that a man who reads that on a door and walks in\
    \ has made up his mind, and that he will have to tell the coroner so on Monday. Her hands stop for the first\
    \ time. “He never did it on purpose.” She says it as she would give a weight."
  - He says that he expects he is being dense, but in that case how did Mr Brayshaw come to miss it? She draws breath
    as if to answer, and shuts her mouth. The stick of best in her hands snaps. Tapp fiddles with his hat, and puts
    it down to long service.
  - "She lays the two halves side by side among the seconds and reaches for the next box. He has got as far as the\
    \ door when she speaks, without looking up. End the chapter on her line, with no answer or comment: “Where have\
    \ his glasses gone?”"
