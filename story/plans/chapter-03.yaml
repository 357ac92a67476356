title: Green Leaves
tension: 6
scenes:
- purpose: 'Answers the last chapter''s question at once, with Colin''s rehearsed denial, and makes him a suspect.
    Plants the open door (6.2: Seth was letting air in) inside Colin''s shame at shutting it, and Seth''s Sunday
    remark (6.1: he meant himself; Olive, at the table, heard a wife). The remark, and not the door, must be what
    shakes the suicide theory. They stay at the near end so that the green leaves wait for scene 3. The drain cock
    is kept for 5.3.'
  conflict: Tapp wants a plain account of the boiler from the young man who stoked it and who now inherits, so that
    he can close the file. Colin will talk about anything else.
  turn: Tapp gets nothing on the boiler, but learns that three days before he died Seth was looking forward to Easter.
    Suicide no longer quite fits, and he decides to go through the sheds.
  pov: tapp
  scope: limited
  at: day 2 09:00
  place: shed
  present: [tapp, colin]
  props: [seth, olive]
  tension: 5
  words: 520
  beats:
  - Open on Colin, just inside the door of Number Three, announcing like something got by heart that nobody comes
    down here of a night, only Uncle Seth. Tapp has so far asked only for his full name. They stay at this end throughout,
    with one candle.
  - Tapp has it from the solicitor that the sheds, house and land all come to Colin, who says that he never asked
    for them and wanted motorcycles. Tapp apologises for being dense and asks how a boiler comes to be dry. Colin
    says that he did it same as always, and his ears darken.
  - 'Asked again, Colin owns up to something else. At six on Thursday he found the door wedged wide open with a
    brick, and the frost getting at the nearest roots. He found his uncle, came out, kicked the brick away and shut
    the door on him before running for help, for the crop''s sake: all he could hear was Seth saying shut that door,
    as he had every day of his life. Is that an offence? Tapp thinks not, and goes straight back to the boiler.'
  - "Cornered a third time, Colin protests that there was no bad blood, and that his uncle was in a good mood, for\
    \ him. At Sunday dinner, with only Colin and his mam there, Seth looked across at the cash book, almost pleased,\
    \ and said: “After Easter there’ll be somebody else reading them books.” He did not say who. Colin supposed\
    \ an accountant, though they charge. His mam, who reads the books out to Seth every week, asked who wanted more\
    \ custard."
  - Tapp has him say it again. Easter is two months off, and the suicides he has known did not make arrangements
    for the spring. He tells Colin that they will come back to the boiler, and that he and the constable will be
    going through every shed today, into the corners, finishing with this one. End on Colin, who has asked whether
    it is a secret, already gone to tell people.
  reveals:
  - fact: c22
    to: [tapp, reader]
  - fact: f17
    to: [tapp]
    stance: doubts
- purpose: Moves the spectacles from Freda to Colin, who will be caught at the coffin on Saturday (4.2). Plants
    his true memory of filling the boiler (5.3). Freda, full of her own guilt, talks him out of that memory, which
    sets him on the way to his false confession. She keeps the labels for 5.2. She must not hear of the brick or
    of Seth's Sunday remark, which she alone would understand, and the drain cock is not yet mentioned.
  conflict: With the police working through the sheds, Freda needs Seth's spectacles put where nobody will ever
    look through them, and only family can get near the coffin. Colin, whom she sent off with a scolding last night,
    will not take them until she has listened to him.
  turn: Colin has the shut case and has promised to slip it into the coffin. Freda's comfort has left him surer
    than before that he killed his uncle.
  pov: freda
  scope: limited
  at: day 2 13:00
  place: packing
  present: [freda, colin]
  props: [spectacles, labels, seth]
  tension: 6
  words: 500
  beats:
  - Dinner hour, the pullers out, Freda tying bundles while Colin stacks boxes. Across the yard the police have
    finished Number One, and he says that they even went through the coats on the nails. Labels are only labels
    and can stay in her pocket, but anybody would know the case. She has had it over the stove once already and
    could not let go.
  - 'Colin is to take Seth''s chapel suit to the undertaker''s tomorrow. She sets the case on the bench, rubber
    ring on: he is to slip it into the coffin, not open it, and tell nobody, not even his mam. He says that his
    mam was looking in the blue dish for that. Freda says only that Seth was never without them and they are not
    going to strangers.'
  - 'He leaves it lying. He will do it if she listens, right to the end, and does not send him to bed. He talks
    of nothing but the boiler: it was dry, and boilers are his job, so he must have let it run dry, and but for
    that there would have been no devils. Only he remembers filling it. Wednesday noon, up to the mark; he slopped
    the last bucket down his boot and had a wet sock all afternoon.'
  - She knows what it is to go over and over a thing, and means to be kind. What comes out is that anybody can remember
    a job they do every day, and happen that was Tuesday's sock; boilers don't empty themselves; and nobody will
    think he meant it. He had been hoping to be told that he had filled it. For once he is quiet. Then he thanks
    her.
  - He puts the case in his greatcoat unopened, promises, and carries out the boxes. She has got what she wanted.
    End on her hands, cutting the twine off a bundle that had nothing wrong with it and tying it again.
  reveals:
  - fact: c18
    to: [freda]
  - fact: c18
    to: [reader]
    stance: doubts
- purpose: The rhubarb gives evidence. Freda has cleared away everything that could be carried, but the crop has
    recorded the lamp. Tapp learns that two people met here nightly and who the second probably was, with no notion
    why; this forces her lie in 4.3, and the strength of the light pays off in 5.1. Plants, as a mere identification,
    that the bicycle tells anyone where Freda is (6.2). Ends on an answer, since both earlier chapters ended on
    a question.
  conflict: After a day's search with nothing to show, Tapp wants to know why a few handsome plants have so upset
    his constable. Ibbotson can read them perfectly well, and would rather not do it about people he has known all
    his life.
  turn: Tapp learns that somebody sat with Seth by a strong lamp, night after night for weeks, on the spot where
    he died, and that the bicycle at the door is the forewoman's.
  pov: tapp
  scope: limited
  at: day 2 16:00
  place: shed
  present: [tapp, ibbotson]
  props: [bicycle, lamp, seth, freda]
  tension: 6
  words: 480
  beats:
  - At the far end of Number Three, the last of the search, Ibbotson reads back the day's meagre finds. On Thursday
    they had one candle, and looked at the body; today Tapp has insisted on half a dozen. Wishing to say something
    pleasant about rhubarb, he remarks that among all these sickly yellow leaves it is nice to see a few doing well,
    such a good green.
  - Ibbotson is scandalised. Forced leaf is meant to be yellow; green means that light has got at it, and in Seth
    Brayshaw's shed, of all sheds. He moves the candles about. The green makes a ring some three yards across, round
    the two crates, and every stick in it leans the same way. Tapp follows the slope of them up to one bare nail
    in a post, with a scorch on the timber above it.
  - Ibbotson shuts his notebook and suggests tea. Tapp, being dense, gets it out of him a piece at a time. A hole
    in the roof? It is sound. Candles? They don't do it, which is why candles. It would take a pressure lamp, like
    the one in the packing shed. Left on once by mistake? An hour or so every night, sir, for weeks.
  - Could Seth have missed it? He was down here at nine every night. So a man who put back his spent matches was
    burning paraffin and spoiling his own crop. Tapp sits down on one crate and finds that the other is drawn up
    close beside it. He recalls being told this morning, without asking, that nobody comes here of a night. He cannot
    think what it was all for, and picks a green leaf for his overcoat pocket.
  - "They walk back up the shed and out. The green bicycle stands by the door exactly where it stood on Thursday,\
    \ frost on its oilcloth. Tapp asks whose it is. Ibbotson couldn't say. Tapp waits. End on Ibbotson's answer,\
    \ unwillingly given and with no comment after it: “There’s only the one that colour, sir. If you want Freda\
    \ Kubiak, you look for the bike.”"
