summary: On Thursday morning Inspector Tapp views Seth Brayshaw, dead of coke fumes at the far end of Number Three
  behind a door chalked with a plain warning, and takes his spectacle case for the family. Olive Brayshaw says that
  she dozed off instead of warning Seth, but keeps returning to the notice, and Tapp concludes that it was suicide
  and leaves the case with her. Freda Kubiak insists that Seth never did it on purpose, will not say how he could
  have missed the warning, and asks where his glasses have gone.
entities:
- id: bevin
  kind: character
  name: Bevin
  aliases: [the cat]
  description: The Brayshaws' stout ginger cat.
  origin: state-updater
- id: butt
  kind: item
  name: The water butt
  aliases: [water butt]
  description: A water butt opposite the door of Number Three.
  origin: state-updater
scenes:
- id: s1
  at: day 1 09:00
  pov: [tapp]
  present: [tapp, ibbotson]
  place: shed
  summary: Tapp passes a green bicycle, a water butt with smashed ice and the chalked warning, and examines Seth's
    unmarked body by one candle. Ibbotson reads out the effects and says that nobody could have missed the chalk,
    and Tapp pockets the spectacle case for the family.
  opens: "“Just the door open, then,” said Tapp, “if I can’t"
  origin: state-updater
- id: s2
  at: day 1 09:45
  pov: [tapp]
  present: [tapp, olive, bevin]
  place: kitchen
  summary: Over rhubarb pie Olive tells Tapp about the cracked boiler and blames herself for dozing off before she
    could warn Seth, then reminds him of the notice. Tapp privately concludes that it was suicide and gives her
    the spectacle case, which she lays unopened on the dresser.
  opens: "“I shall have to know who was responsible, Mrs Brayshaw,”"
  origin: state-updater
- id: s3
  at: day 1 10:30
  pov: [tapp]
  present: [tapp, freda]
  place: packing
  summary: Freda gives Tapp short answers until he says that he will tell the coroner Seth meant to die, which she
    flatly denies. Asked how Seth missed the warning, she stops short of speaking and snaps a stick of best rhubarb,
    then asks where his glasses have gone.
  opens: Mrs Kubiak’s hands took a stick off the heap, turned
  origin: state-updater
facts:
- id: f1
  scene: s1
  text: Number Three had already been aired once before dawn on Thursday, after the coldest night of the winter.
  about: [shed]
  quote: aired once already, before dawn, and that after the coldest night this winter
  origin: state-updater
- id: f2
  scene: s1
  text: A green bicycle stood near the door of Number Three on Thursday morning.
  about: [bicycle, shed]
  quote: He edged round a green bicycle
  origin: state-updater
- id: f3
  scene: s1
  text: By Thursday morning the thick ice on the water butt by the door of Number Three had been smashed and had
    skinned over again.
  about: [butt, shed]
  quote: the thick ice had been smashed and had skinned over again
  origin: state-updater
- id: f4
  scene: s1
  text: Colin Brayshaw found Seth Brayshaw's body at six on Thursday morning.
  about: [colin, seth]
  at: day 1 06:00
  quote: It were Colin found him, six this morning.
  origin: state-updater
- id: f5
  scene: s1
  text: Seth Brayshaw's body lay without a mark on it beside a couple of crates at the very far end of Number Three,
    forty yards from the door.
  about: [seth, shed]
  quote: Seth Brayshaw lay at the very far end, beside a couple of crates.
  origin: state-updater
- id: f6
  scene: s1
  text: On Seth Brayshaw's body the wool muffler was wet, though the overcoat was dry.
  about: [seth]
  quote: One overcoat, black, dry. One pair trousers, muddy at both knees. One muffler, wool, wet.
  origin: state-updater
- id: f7
  scene: s1
  text: On Seth Brayshaw's body the trousers were muddy at both knees.
  about: [seth]
  quote: One pair trousers, muddy at both knees.
  origin: state-updater
- id: f8
  scene: s1
  text: Besides his clothes and bowler, Seth Brayshaw died with a spectacle case in his waistcoat, half a bus ticket
    from Leeds, a part-used peppermint and a box of matches with the spent ones put back.
  about: [seth, spectacles]
  quote: One spectacle case, in waistcoat. One box matches, with the spent ones put back.
  origin: state-updater
- id: f9
  scene: s1
  text: On Thursday morning Inspector Tapp took Seth Brayshaw's spectacle case, a black tin one held shut with a
    red rubber ring, from the body and put it in his overcoat pocket.
  about: [tapp, spectacles, seth]
  slot: spectacles.holder
  quote: a black tin one held shut with a red rubber ring, and dropped it
  origin: state-updater
- id: f10
  scene: s1
  text: On Wednesday night the moon was full on the door of Number Three, where anyone lifting the latch would be
    a foot from the foot-high chalked warning.
  about: [shed]
  quote: Moon were full on that door
  origin: state-updater
- id: f11
  scene: s1
  text: The inquest on Seth Brayshaw is to be held on Monday.
  about: [seth, tapp]
  quote: Inquest’s Monday, sir.
  origin: state-updater
- id: f12
  scene: s2
  text: On Wednesday Olive Brayshaw had Colin Brayshaw light the coke devils in Number Three to save the crop from
    the frost.
  about: [olive, colin, shed]
  quote: So I had my Colin light the devils.
  origin: state-updater
- id: f13
  scene: s2
  text: On Wednesday Olive Brayshaw herself warned all the workers about the devils and sent them home, including
    the forewoman, Freda Kubiak.
  about: [olive, freda, yard]
  quote: I went round and warned everybody myself, and I sent them all home
  origin: state-updater
- id: f14
  scene: s2
  text: On Wednesday Olive Brayshaw got the cat Bevin, who as a rule sleeps in Number Three, out of that shed and
    shut him in the wash-house.
  about: [olive, bevin, shed]
  quote: I even got Bevin out, and shut him in the wash-house.
  origin: state-updater
- id: f15
  scene: s2
  text: Olive Brayshaw failed to warn Seth Brayshaw on Wednesday night only because she dozed off in her chair by
    the fire, woke in the small hours and took it that he had gone to bed.
  about: [olive, seth]
  truth: false
  quote: I sat down in that chair, and I dozed off.
  origin: state-updater
- id: f16
  scene: s2
  text: On Thursday morning Olive Brayshaw told Inspector Tapp that Seth Brayshaw's death was her fault for dozing
    off, but that she kept coming back to the notice on the door.
  about: [olive, tapp, seth]
  quote: But there was the notice. I keep coming back to that, love.
  origin: state-updater
- id: f17
  scene: s2
  text: Seth Brayshaw walked into the fumes in Number Three on purpose to kill himself.
  about: [seth, shed]
  truth: false
  quote: There was a word for that, but Tapp did not care to use it
  origin: state-updater
- id: f18
  scene: s2
  text: Inspector Tapp feels sorry for Olive Brayshaw and is inclined to excuse her for not warning Seth Brayshaw.
  about: [tapp, olive]
  slot: tapp.toward.olive
  quote: "“Anyone might have done it,” he heard himself say."
  origin: state-updater
- id: f19
  scene: s2
  text: Olive Brayshaw has Seth Brayshaw's spectacle case, which Inspector Tapp gave her on Thursday morning and
    which she laid, still shut, in the blue dish on the kitchen dresser beside the cash book.
  about: [olive, tapp, spectacles, cashbook, kitchen]
  slot: spectacles.holder
  quote: She laid it, still shut, in the blue dish on the dresser
  origin: state-updater
- id: f20
  scene: s3
  text: Freda Kubiak told Inspector Tapp on Thursday that Seth Brayshaw had been the same as always, with no low
    spirits, money worry, new illness or quarrel.
  about: [freda, tapp, seth]
  quote: He were same as always.
  origin: state-updater
- id: f21
  scene: s3
  text: Freda Kubiak last spoke to Seth Brayshaw on Tuesday, and it was about work.
  about: [freda, seth]
  truth: open
  quote: When did you last speak to him?
  origin: state-updater
- id: f22
  scene: s3
  text: Inspector Tapp told Freda Kubiak on Thursday that he would tell the coroner on Monday that Seth Brayshaw
    read the warning and meant to die.
  about: [tapp, freda, seth]
  quote: I shall have to tell the coroner so on Monday.
  origin: state-updater
- id: f23
  scene: s3
  text: Freda Kubiak told Inspector Tapp on Thursday that Seth Brayshaw never did it on purpose, but when asked
    how Seth missed the warning she drew breath to speak and then shut her mouth.
  about: [freda, tapp, seth]
  quote: He never did it on purpose.
  origin: state-updater
- id: f24
  scene: s3
  text: Freda Kubiak, who had just said that she had not broken a stick of best rhubarb in thirty years, snapped
    one when Inspector Tapp asked how Seth Brayshaw came to miss the warning.
  about: [freda, tapp]
  quote: There was a small wet crack, and she had a piece of rhubarb
  origin: state-updater
- id: f25
  scene: s3
  text: As Inspector Tapp was leaving the packing shed on Thursday, Freda Kubiak asked him where Seth Brayshaw's
    glasses had gone.
  about: [freda, tapp, spectacles]
  quote: Where have his glasses gone?
  origin: state-updater
stances:
- scene: s1
  who: [reader]
  fact: c8
  stance: believes
  quote: Fumes, he says, about half past nine last night.
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: c7
  stance: believes
  via: ibbotson
  quote: He put it up at six last night, when he lit the devils.
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: c2
  stance: believes
  via: ibbotson
  quote: Nine o’clock, every night of his life.
  origin: state-updater
- scene: s1
  who: [ibbotson]
  fact: f1
  stance: believes
  quote: aired once already, before dawn
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f1
  stance: believes
  via: ibbotson
  quote: aired once already, before dawn
  origin: state-updater
- scene: s1
  who: [tapp, ibbotson, reader]
  fact: f2
  stance: believes
  quote: He edged round a green bicycle
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f3
  stance: believes
  quote: the thick ice had been smashed and had skinned over again
  origin: state-updater
- scene: s1
  who: [colin]
  fact: f4
  stance: believes
  at: day 1 06:00
  quote: It were Colin found him, six this morning.
  origin: state-updater
- scene: s1
  who: [ibbotson]
  fact: f4
  stance: believes
  quote: It were Colin found him, six this morning.
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f4
  stance: believes
  via: ibbotson
  quote: It were Colin found him, six this morning.
  origin: state-updater
- scene: s1
  who: [tapp, ibbotson, reader]
  fact: f5
  stance: believes
  quote: Seth Brayshaw lay at the very far end, beside a couple of crates.
  origin: state-updater
- scene: s1
  who: [ibbotson]
  fact: f6
  stance: believes
  quote: One muffler, wool, wet.
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f6
  stance: believes
  via: ibbotson
  quote: One muffler, wool, wet.
  origin: state-updater
- scene: s1
  who: [ibbotson]
  fact: f7
  stance: believes
  quote: One pair trousers, muddy at both knees.
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f7
  stance: believes
  via: ibbotson
  quote: One pair trousers, muddy at both knees.
  origin: state-updater
- scene: s1
  who: [ibbotson]
  fact: f8
  stance: believes
  quote: One spectacle case, in waistcoat.
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f8
  stance: believes
  via: ibbotson
  quote: One spectacle case, in waistcoat.
  origin: state-updater
- scene: s1
  who: [tapp, ibbotson, reader]
  fact: f9
  stance: believes
  quote: dropped it into his overcoat pocket
  origin: state-updater
- scene: s1
  who: [ibbotson]
  fact: f10
  stance: believes
  quote: Moon were full on that door
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f10
  stance: believes
  via: ibbotson
  quote: Moon were full on that door
  origin: state-updater
- scene: s1
  who: [ibbotson]
  fact: f11
  stance: believes
  quote: Inquest’s Monday, sir.
  origin: state-updater
- scene: s1
  who: [tapp, reader]
  fact: f11
  stance: believes
  via: ibbotson
  quote: Inquest’s Monday, sir.
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: c5
  stance: believes
  via: olive
  quote: The boiler for Number Three was found dry and cracked at five yesterday afternoon.
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: c6
  stance: believes
  via: olive
  quote: I would wait up and tell him when he came off the bus
  origin: state-updater
- scene: s2
  who: [olive, colin]
  fact: f12
  stance: believes
  at: day 0 18:00
  quote: Colin only did as I told him
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: f12
  stance: believes
  via: olive
  quote: So I had my Colin light the devils.
  origin: state-updater
- scene: s2
  who: [olive, freda]
  fact: f13
  stance: believes
  at: day 0 18:15
  quote: I sent them all home, Mrs Kubiak too
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: f13
  stance: believes
  via: olive
  quote: I went round and warned everybody myself
  origin: state-updater
- scene: s2
  who: [olive]
  fact: f14
  stance: believes
  quote: I even got Bevin out, and shut him in the wash-house.
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: f14
  stance: believes
  via: olive
  quote: I even got Bevin out, and shut him in the wash-house.
  origin: state-updater
- scene: s2
  who: [olive]
  fact: f15
  stance: rejects
  quote: I sat down in that chair, and I dozed off.
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: f15
  stance: believes
  via: olive
  quote: "“Anyone might have done it,” he heard himself say."
  origin: state-updater
- scene: s2
  who: [olive, tapp, reader]
  fact: f16
  stance: believes
  quote: But there was the notice. I keep coming back to that, love.
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: c20
  stance: believes
  quote: Seth Brayshaw had been told after all, in capitals
  origin: state-updater
- scene: s2
  who: [tapp]
  fact: f17
  stance: believes
  quote: There was a word for that, but Tapp did not care to use it
  origin: state-updater
- scene: s2
  who: [tapp, reader]
  fact: f18
  stance: believes
  quote: It seemed very little to leave her with.
  origin: state-updater
- scene: s2
  who: [olive, tapp, reader]
  fact: f19
  stance: believes
  quote: She laid it, still shut, in the blue dish on the dresser
  origin: state-updater
- scene: s3
  who: [freda, tapp, reader]
  fact: f20
  stance: believes
  quote: He were same as always.
  origin: state-updater
- scene: s3
  who: [tapp]
  fact: f21
  stance: believes
  via: freda
  quote: When did you last speak to him?
  origin: state-updater
- scene: s3
  who: [reader]
  fact: f21
  stance: doubts
  via: freda
  quote: picked the knot undone and tied it again
  origin: state-updater
- scene: s3
  who: [freda]
  fact: f11
  stance: believes
  via: tapp
  quote: I shall have to tell the coroner so on Monday.
  origin: state-updater
- scene: s3
  who: [tapp, freda, reader]
  fact: f22
  stance: believes
  quote: I shall have to tell the coroner so on Monday.
  origin: state-updater
- scene: s3
  who: [freda]
  fact: f17
  stance: rejects
  quote: He never did it on purpose.
  origin: state-updater
- scene: s3
  who: [reader]
  fact: f17
  stance: doubts
  via: freda
  quote: She might have been telling him that a box held fourteen pounds.
  origin: state-updater
- scene: s3
  who: [freda, tapp, reader]
  fact: f23
  stance: believes
  quote: Then she shut her mouth.
  origin: state-updater
- scene: s3
  who: [freda, tapp, reader]
  fact: f24
  stance: believes
  quote: she had a piece of rhubarb in each hand
  origin: state-updater
- scene: s3
  who: [freda, tapp, reader]
  fact: f25
  stance: believes
  quote: Where have his glasses gone?
  origin: state-updater
