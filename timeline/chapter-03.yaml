summary: On Friday Colin dodges Tapp's questions about the boiler but lets out that he found the shed door wedged
  open and that Seth had said somebody else would be reading the books after Easter, which shakes Tapp's belief
  in suicide. With the police searching the sheds, Freda gives Colin the spectacle case to slip into the coffin,
  and when he confides that he remembers filling the boiler she gently tells him that he must have the wrong day.
  In Number Three Tapp finds signs that two people sat close together under a pressure lamp every night for weeks,
  and learns that the bicycle by the door is Freda's.
entities:
- id: leaf
  kind: item
  name: The green leaf
  aliases: [green rhubarb leaf]
  description: A green rhubarb leaf, from a shed where the leaves are meant to be yellow.
  origin: state-updater
scenes:
- id: s7
  at: day 2 09:00
  pov: [tapp]
  present: [tapp, colin]
  place: shed
  summary: Colin volunteers that nobody but Seth comes to the shed at night, and dodges the boiler by telling how
    he found the door wedged open and how Seth said that somebody else would be reading the books after Easter.
    Tapp, who never knew a suicide make plans for the spring, announces a search of the sheds, and Colin spreads
    the news.
  opens: "“Nobody comes down here of a night,” said Colin Brayshaw."
  origin: state-updater
- id: s8
  at: day 2 13:00
  pov: [freda]
  present: [freda, colin]
  place: packing
  summary: With the police going through coats, Freda asks Colin to slip the spectacle case unopened into Seth's
    coffin, and in return hears out his memory of filling the boiler at noon on Wednesday. Meaning to comfort him,
    she says that it may have been Tuesday; he goes quiet, thanks her, takes the case and promises.
  opens: "“That’s Number One done,” Colin said. He was stacking boxes"
  origin: state-updater
- id: s9
  at: day 2 16:00
  pov: [tapp]
  present: [tapp, ibbotson]
  place: shed
  summary: At the far end of Number Three Tapp notices green rhubarb around two close-set crates, and draws from
    a reluctant Ibbotson that it means a pressure lamp every night for weeks. He pockets a leaf, and outside waits
    until Ibbotson admits that the green bicycle by the door is Freda's.
  opens: "“Number One, nothing,” read Ibbotson. “Number Two, one clog iron."
  origin: state-updater
facts:
- id: f49
  scene: s7
  text: On Friday morning Colin Brayshaw told Inspector Tapp, without being asked, that nobody but Seth Brayshaw
    comes down Number Three of a night.
  about: [colin, tapp, shed]
  quote: Only Uncle Seth. Nobody else at all.
  origin: state-updater
- id: f50
  scene: s7
  text: Nobody but Seth Brayshaw comes down Number Three of a night.
  about: [seth, shed]
  truth: false
  quote: Nobody comes down here of a night
  origin: state-updater
- id: f51
  scene: s7
  text: Colin Brayshaw inherits Seth Brayshaw's sheds, house and land, though he says that he never asked for them
    and wanted motorcycles.
  about: [colin, seth, yard]
  quote: The solicitor tells me it all comes to you. Sheds, house and land.
  origin: state-updater
- id: f52
  scene: s7
  text: On Friday morning Colin Brayshaw reddened and dodged Inspector Tapp's questions about how the boiler came
    to be dry and when he last filled it, saying only that he did it the same as always, and Tapp said that they
    would come back to it.
  about: [colin, tapp, shed]
  quote: We shall come back to the boiler
  origin: state-updater
- id: f53
  scene: s7
  text: After finding Seth Brayshaw's body on Thursday morning, Colin Brayshaw kicked away the brick and shut the
    door of Number Three for the rhubarb's sake before he ran for help.
  about: [colin, seth, shed]
  quote: kicked the brick away and shut it, and then I ran for help
  origin: state-updater
- id: f54
  scene: s7
  text: At dinner on the Sunday before he died, with only Colin and Olive Brayshaw there, Seth Brayshaw looked at
    the cash book, very near pleased, and said, 'After Easter there'll be somebody else reading them books,' without
    saying who; Olive asked who wanted more custard.
  about: [seth, olive, colin, cashbook]
  quote: After Easter there’ll be somebody else reading them books.
  origin: state-updater
- id: f55
  scene: s7
  text: Olive Brayshaw read the firm's books out to Seth Brayshaw every week.
  about: [olive, seth, cashbook]
  quote: It’s my mam reads them out to him, every week.
  origin: state-updater
- id: f56
  scene: s7
  text: By Friday morning Inspector Tapp had already written out his piece on Seth Brayshaw's death for the coroner,
    in ink.
  about: [tapp, seth]
  quote: He had already written out his piece for the coroner, in ink.
  origin: state-updater
- id: f57
  scene: s8
  text: On Friday Inspector Tapp and Constable Ibbotson searched the sheds at Brayshaw's, even going through the
    coats on the nails.
  about: [tapp, ibbotson, yard]
  quote: They even went through the coats on the nails.
  origin: state-updater
- id: f58
  scene: s8
  text: On Friday Freda Kubiak held Seth Brayshaw's spectacle case over the stove until her cuff singed, but could
    not let it go.
  about: [freda, spectacles]
  quote: She’d had it over the stove once already, until her cuff singed
  origin: state-updater
- id: f59
  scene: s8
  text: Colin Brayshaw is to take Seth Brayshaw's chapel suit to the undertaker's on Saturday, and has promised
    Freda Kubiak to slip the spectacle case into the coffin without opening it or telling anybody, even his mother;
    Freda's reason was that the spectacles are not going to strangers.
  about: [colin, freda, spectacles, seth]
  quote: Slip that in the coffin. You don’t open it and you tell nobody.
  origin: state-updater
- id: f60
  scene: s8
  text: By one o'clock on Friday Olive Brayshaw had been looking in the blue dish for Seth Brayshaw's spectacle
    case.
  about: [olive, spectacles]
  quote: She was looking in the blue dish for that.
  origin: state-updater
- id: f61
  scene: s8
  text: Colin Brayshaw filled the boiler of Number Three right up to the mark at noon on Wednesday, slopping the
    last bucket down his boot so that he had a wet sock all afternoon.
  about: [colin, shed]
  truth: open
  quote: I remember filling it. Wednesday noon, right up to the mark.
  origin: state-updater
- id: f62
  scene: s8
  text: On Friday Colin Brayshaw confided to Freda Kubiak that he remembered filling the boiler at noon on Wednesday
    and getting a wet sock; she said that it might have been Tuesday's sock, that boilers do not empty themselves
    and that nobody would think he meant it, and he went quiet and thanked her.
  about: [colin, freda]
  quote: Happen that was Tuesday’s sock.
  origin: state-updater
- id: f63
  scene: s8
  text: Colin Brayshaw has Seth Brayshaw's spectacle case buttoned into his greatcoat, unopened and with its ring
    on, Freda Kubiak having given it to him in the packing shed at one on Friday.
  about: [colin, freda, spectacles]
  slot: spectacles.holder
  quote: He put the case in his greatcoat without trying the ring, and buttoned it in.
  origin: state-updater
- id: f64
  scene: s9
  text: At the far end of Number Three a ring of rhubarb three yards across, with the two crates in the middle,
    has turned green from light and leans towards a post with a bare nail and a saucer-sized scorch.
  about: [shed]
  quote: a ring three yards across, with the two crates in the middle
  origin: state-updater
- id: f65
  scene: s9
  text: A pressure lamp burned at the far end of Number Three for an hour or so every night for weeks, where Seth
    Brayshaw could not have overlooked it.
  about: [shed, lamp, seth]
  quote: That’s an hour or so every night, for weeks.
  origin: state-updater
- id: f66
  scene: s9
  text: When Inspector Tapp asked on Friday whether the green rhubarb would take a pressure lamp like the one in
    the packing shed, Constable Ibbotson said only that they are a common article.
  about: [tapp, ibbotson, lamp, packing]
  quote: They’re a common article.
  origin: state-updater
- id: f67
  scene: s9
  text: The two crates at the far end of Number Three are drawn up side by side, so close that two people sitting
    on them would touch sleeves.
  about: [shed]
  quote: so close that anyone on it would have been touching his sleeve
  origin: state-updater
- id: f68
  scene: s9
  text: Inspector Tapp has a green rhubarb leaf in his overcoat pocket, picked at the far end of Number Three on
    Friday.
  about: [tapp, leaf]
  slot: leaf.holder
  quote: He picked one of the green leaves and put it in his overcoat pocket
  origin: state-updater
- id: f69
  scene: s9
  text: On Friday afternoon the green bicycle still stood by the door of Number Three exactly where it was on Thursday
    morning, the oilcloth over its saddle white with frost.
  about: [bicycle, shed]
  quote: the green bicycle stood by the door, exactly where he had edged round it
  origin: state-updater
- id: f70
  scene: s9
  text: On Friday Constable Ibbotson, after first saying that he could not say, told Inspector Tapp that the green
    bicycle is Freda Kubiak's, the only one that colour, and that anyone who wants Freda looks for the bike.
  about: [ibbotson, tapp, freda, bicycle]
  quote: If you want Freda Kubiak, you look for the bike.
  origin: state-updater
stances:
- scene: s7
  who: [colin, tapp, reader]
  fact: f49
  stance: believes
  quote: Only Uncle Seth. Nobody else at all.
  origin: state-updater
- scene: s7
  who: [colin, reader]
  fact: f50
  stance: rejects
  quote: He gave it out like the seven times table.
  origin: state-updater
- scene: s7
  who: [tapp]
  fact: f50
  stance: doubts
  via: colin
  quote: Tapp had so far asked him for his full name.
  origin: state-updater
- scene: s7
  who: [colin, tapp, reader]
  fact: f51
  stance: believes
  quote: The solicitor tells me it all comes to you.
  origin: state-updater
- scene: s7
  who: [colin, tapp, reader]
  fact: f52
  stance: believes
  quote: We shall come back to the boiler
  origin: state-updater
- scene: s7
  who: [tapp, reader]
  fact: c22
  stance: believes
  via: colin
  quote: it’s stood wide open, wedged with a brick
  origin: state-updater
- scene: s7
  who: [colin]
  fact: f53
  stance: believes
  quote: I shut it first. With him in.
  origin: state-updater
- scene: s7
  who: [tapp, reader]
  fact: f53
  stance: believes
  via: colin
  quote: I shut it first. With him in.
  origin: state-updater
- scene: s7
  who: [colin, olive, seth]
  fact: f54
  stance: believes
  quote: Sunday dinner, there’s only me and my mam there
  origin: state-updater
- scene: s7
  who: [tapp, reader]
  fact: f54
  stance: believes
  via: colin
  quote: After Easter there’ll be somebody else reading them books.
  origin: state-updater
- scene: s7
  who: [colin, olive, seth]
  fact: f55
  stance: believes
  quote: It’s my mam reads them out to him, every week.
  origin: state-updater
- scene: s7
  who: [tapp, reader]
  fact: f55
  stance: believes
  via: colin
  quote: It’s my mam reads them out to him, every week.
  origin: state-updater
- scene: s7
  who: [tapp, reader]
  fact: f56
  stance: believes
  quote: He had already written out his piece for the coroner, in ink.
  origin: state-updater
- scene: s7
  who: [tapp]
  fact: f17
  stance: doubts
  quote: he could not recall one who had made arrangements for the spring
  origin: state-updater
- scene: s8
  who: [colin, tapp, ibbotson, reader]
  fact: f57
  stance: believes
  quote: They even went through the coats on the nails.
  origin: state-updater
- scene: s8
  who: [freda]
  fact: f57
  stance: believes
  via: colin
  quote: They even went through the coats on the nails.
  origin: state-updater
- scene: s8
  who: [freda, reader]
  fact: f58
  stance: believes
  quote: She’d had it over the stove once already, until her cuff singed
  origin: state-updater
- scene: s8
  who: [colin, freda, reader]
  fact: f59
  stance: believes
  quote: I’ll see he gets them. I promise.
  origin: state-updater
- scene: s8
  who: [colin, olive]
  fact: f60
  stance: believes
  quote: She was looking in the blue dish for that.
  origin: state-updater
- scene: s8
  who: [freda, reader]
  fact: f60
  stance: believes
  via: colin
  quote: She was looking in the blue dish for that.
  origin: state-updater
- scene: s8
  who: [reader]
  fact: f61
  stance: believes
  via: colin
  quote: I remember filling it. Wednesday noon, right up to the mark.
  origin: state-updater
- scene: s8
  who: [freda]
  fact: f61
  stance: rejects
  via: colin
  quote: Anybody can remember a job they do every day, love.
  origin: state-updater
- scene: s8
  who: [colin]
  fact: f61
  stance: doubts
  via: freda
  quote: I just wanted somebody to tell me.
  origin: state-updater
- scene: s8
  who: [freda]
  fact: c18
  stance: believes
  via: colin
  quote: Boilers don’t empty themselves, do they?
  origin: state-updater
- scene: s8
  who: [reader]
  fact: c18
  stance: doubts
  quote: Only I filled it, Mrs Kubiak. I remember filling it.
  origin: state-updater
- scene: s8
  who: [colin, freda, reader]
  fact: f62
  stance: believes
  quote: Happen that was Tuesday’s sock.
  origin: state-updater
- scene: s8
  who: [colin, freda, reader]
  fact: f63
  stance: believes
  quote: He put the case in his greatcoat without trying the ring, and buttoned it in.
  origin: state-updater
- scene: s9
  who: [tapp, ibbotson, reader]
  fact: f64
  stance: believes
  quote: All the sticks inside it leaned towards one spot.
  origin: state-updater
- scene: s9
  who: [ibbotson, reader]
  fact: f65
  stance: believes
  quote: That’s an hour or so every night, for weeks.
  origin: state-updater
- scene: s9
  who: [tapp]
  fact: f65
  stance: believes
  via: ibbotson
  quote: had been burning paraffin by the pint, and spoiling his own crop with it
  origin: state-updater
- scene: s9
  who: [tapp, ibbotson, reader]
  fact: f66
  stance: believes
  quote: Like the one in the packing shed?
  origin: state-updater
- scene: s9
  who: [tapp, ibbotson, reader]
  fact: f67
  stance: believes
  quote: It had been drawn up alongside
  origin: state-updater
- scene: s9
  who: [tapp]
  fact: f50
  stance: rejects
  quote: He could not think what two people would want with so much light.
  origin: state-updater
- scene: s9
  who: [tapp, ibbotson, reader]
  fact: f68
  stance: believes
  quote: He picked one of the green leaves and put it in his overcoat pocket
  origin: state-updater
- scene: s9
  who: [tapp, ibbotson, reader]
  fact: f69
  stance: believes
  quote: The oilcloth over the saddle was white with frost.
  origin: state-updater
- scene: s9
  who: [ibbotson, reader]
  fact: f70
  stance: believes
  quote: If you want Freda Kubiak, you look for the bike.
  origin: state-updater
- scene: s9
  who: [tapp]
  fact: f70
  stance: believes
  via: ibbotson
  quote: If you want Freda Kubiak, you look for the bike.
  origin: state-updater
