summary: On Thursday, learning that Olive means to give Seth's spectacles to the chapel mission box, where they
  will be tried on, Freda steals them from the dresser. That night in Number Three she looks through their window
  glass, remembers Tuesday's reading lesson, when she called Seth unteachable and swore again never to tell that
  he could not read, and blames herself for his death. Colin tells her that a suicide verdict will keep Seth out
  of chapel and begs her to say how it was an accident; she sends him to bed, and he asks what he should tell the
  Inspector about who comes to the shed at night.
entities:
- id: labels
  kind: item
  name: The crayoned labels
  aliases: [the box labels]
  description: Box labels with words crayoned on one side in capitals.
  origin: state-updater
- id: lamp
  kind: item
  name: The pressure lamp
  aliases: [the lamp]
  description: A paraffin pressure lamp.
  origin: state-updater
- id: chapel
  kind: place
  name: The chapel
  aliases: [chapel]
  description: The local chapel, with a minister, trustees, an organ, paid pews and a mission box.
  origin: state-updater
scenes:
- id: s4
  at: day 1 17:00
  pov: [freda]
  present: [freda, olive, bevin]
  place: kitchen
  summary: Olive comforts Freda and says that Seth's spectacles will go to the chapel mission box in the morning,
    where the ladies try them on. While Olive fills the teapot Freda pockets the case and covers the gap in the
    dish, then sits through tea and is given pie for her other pocket.
  opens: Olive had put her in the low chair, her own,
  origin: state-updater
- id: s5
  at: day 1 21:00
  pov: [freda]
  present: [freda]
  place: shed
  summary: Alone at the far end of Number Three, Freda tries on Seth's window-glass spectacles and remembers Tuesday's
    lesson, when she called him unteachable and swore again never to tell that he could not read. Blaming herself
    that the warning was only chalk to him, she pockets the case and gathers up the crayoned labels.
  opens: They had aired Number Three all day, and by nine
  origin: state-updater
- id: s6
  at: day 1 21:20
  pov: [freda]
  present: [freda, colin]
  place: shed
  summary: Colin finds Freda pocketing the labels, tells her that the trustees will refuse Seth a chapel funeral
    if the verdict is suicide, and begs her to say how it was an accident. She keeps her oath and sends him to bed,
    and he stops to ask what he should say if the Inspector asks who comes there at night.
  opens: "“What’s that you’ve got?” The bundle was half into her"
  origin: state-updater
facts:
- id: f26
  scene: s4
  text: Olive Brayshaw told Freda Kubiak on Thursday that she would take Seth Brayshaw's spectacles to chapel on
    Friday morning for the mission box, where the ladies always try them on to mark the strength.
  about: [olive, freda, spectacles, chapel]
  quote: I’m taking the spectacles down to chapel in the morning, for the mission box
  origin: state-updater
- id: f27
  scene: s4
  text: On Thursday Freda Kubiak asked what was to be done with Seth Brayshaw's things and offered to drop his spectacles
    in at chapel herself, and Olive Brayshaw would not hear of it.
  about: [freda, olive, spectacles]
  quote: I go past. I could drop them in.
  origin: state-updater
- id: f28
  scene: s4
  text: Olive Brayshaw has said that Colin Brayshaw is to have Seth Brayshaw's overcoat.
  about: [olive, colin, seth]
  quote: Colin shall have the overcoat.
  origin: state-updater
- id: f29
  scene: s4
  text: Freda Kubiak remarked to Olive Brayshaw on Thursday that the cat Bevin had sung through the wash-house wall
    all through Wednesday's Woman's Hour, so that the pullers missed the serial.
  about: [freda, olive, bevin]
  quote: He sang through that wash-house wall all yesterday’s Woman’s Hour.
  origin: state-updater
- id: f30
  scene: s4
  text: Freda Kubiak has Seth Brayshaw's spectacles and their case in her jacket pocket, having taken them from
    the blue dish on Thursday while Olive Brayshaw's back was turned and covered the gap with twine, a collar stud
    and two pennies.
  about: [freda, spectacles, olive]
  slot: spectacles.holder
  quote: let it down to the bottom of her jacket pocket
  origin: state-updater
- id: f31
  scene: s4
  text: When Olive Brayshaw reached for Freda Kubiak's pocket with a piece of pie on Thursday, Freda held open the
    other one, and Olive called her the one person about the place who never takes anything.
  about: [olive, freda]
  quote: You’re the one person about this place who never takes anything.
  origin: state-updater
- id: f32
  scene: s5
  text: On most lesson nights, as on Tuesday when her bicycle was propped by the door, Freda Kubiak fell asleep
    waiting at the far end of Number Three and Seth Brayshaw had to shake her awake at nine.
  about: [freda, seth, shed, bicycle]
  quote: nodded off waiting, as she did most nights. At nine he’d had to shake her
  origin: state-updater
- id: f33
  scene: s5
  text: Up to the end of Tuesday's lesson Seth Brayshaw had never read a word cold for Freda Kubiak, and knew her
    old crayoned labels by heart from their bent corners and thumbmarks.
  about: [seth, freda, labels]
  quote: He had them all by heart, like his roots. He had never once read a word cold.
  origin: state-updater
- id: f34
  scene: s5
  text: On Tuesday night Freda Kubiak taught Seth Brayshaw from four new labels, HOP, HOPE, TUB and TUBE, that an
    E on the end says nowt and makes the other letter say its name; he spelt out HOP but read HOPE as hop and TUBE
    as tub.
  about: [freda, seth, labels]
  quote: The E on the end says nowt. It makes the other one say its name.
  origin: state-updater
- id: f35
  scene: s5
  text: On Tuesday night Freda Kubiak called Seth Brayshaw unteachable, and left without saying good night, taking
    the pressure lamp back to the packing shed.
  about: [freda, seth, lamp]
  quote: You’re unteachable, Seth Brayshaw.
  origin: state-updater
- id: f36
  scene: s5
  text: On Tuesday night Freda Kubiak swore again, at Seth Brayshaw's demand, never to tell anybody that he could
    not read, even if he were dead.
  about: [freda, seth]
  quote: Swear again. Not to anybody. Not if I’m dead.
  origin: state-updater
- id: f37
  scene: s5
  text: On Wednesday Freda Kubiak saw the chalked warning and did not say why it would not do for Seth Brayshaw,
    because the pullers were listening and Olive Brayshaw was to wait up for him, and she walked the mile home.
  about: [freda, seth, olive]
  quote: how could she say why it wouldn’t do, with all the pullers listening?
  origin: state-updater
- id: f38
  scene: s5
  text: Seth Brayshaw walked into the fumes by accident, because he could not read the chalked warning on the door
    of Number Three.
  about: [seth, shed]
  truth: false
  quote: Seth had stood in front of that door and it was only chalk to him.
  origin: state-updater
- id: f39
  scene: s5
  text: Freda Kubiak blames herself for Seth Brayshaw's death, because in twelve weeks she did not teach him enough
    to read four words.
  about: [freda, seth]
  quote: Twelve weeks she’d had. Four words. A proper teacher
  origin: state-updater
- id: f40
  scene: s5
  text: One hinge of Seth Brayshaw's spectacles is tied.
  about: [spectacles]
  quote: going carefully by the tied hinge
  origin: state-updater
- id: f41
  scene: s6
  text: Freda Kubiak has the crayoned labels from Seth Brayshaw's lessons, which she took from under a crate in
    Number Three on Thursday night, bundled in her pocket on top of the spectacle case.
  about: [freda, labels, spectacles]
  slot: labels.holder
  quote: The bundle was half into her pocket, crayoned side in.
  origin: state-updater
- id: f42
  scene: s6
  text: Soon after nine on Thursday night Colin Brayshaw found Freda Kubiak at the far end of Number Three pushing
    a bundle into her pocket, which she said was spoilt labels.
  about: [colin, freda, labels, shed]
  quote: Labels. Spoilt ones.
  origin: state-updater
- id: f43
  scene: s6
  text: The minister has said that if the coroner finds that Seth Brayshaw meant to die, the trustees will allow
    him no service in the chapel where he paid for a pew for forty years.
  about: [seth, chapel]
  quote: If the coroner brings it in that Uncle Seth meant it, they’ll not have him
  origin: state-updater
- id: f44
  scene: s6
  text: Colin Brayshaw resented his uncle Seth Brayshaw for keeping him at the boilers on four pounds a week, but
    does not want him shut out of chapel.
  about: [colin, seth]
  slot: colin.toward.seth
  quote: But I never wanted him left outside.
  origin: state-updater
- id: f45
  scene: s6
  text: Colin Brayshaw frets that he should have chalked the warning bigger, though he did it a foot high, went
    over it twice and could see it from the water butt.
  about: [colin, shed, butt]
  quote: Should I have done it bigger? I’d chalk left.
  origin: state-updater
- id: f46
  scene: s6
  text: On Thursday night Colin Brayshaw, having heard from the pullers that Freda Kubiak told the Inspector Seth
    Brayshaw's death was not on purpose, begged her to say how it was an accident, and she only scolded him for
    dripping grease and told him to get to bed.
  about: [colin, freda, seth]
  quote: Say it were an accident, Mrs Kubiak. Just say how.
  origin: state-updater
- id: f47
  scene: s6
  text: Inspector Tapp wants to see Colin Brayshaw at nine on Friday morning.
  about: [tapp, colin]
  quote: That Inspector wants me at nine in the morning.
  origin: state-updater
- id: f48
  scene: s6
  text: On Thursday night Colin Brayshaw told Freda Kubiak that it all comes out when he is asked things, and asked
    her what to say if Inspector Tapp asks who comes down Number Three of a night.
  about: [colin, freda, tapp, shed]
  quote: If he asks who comes down here of a night, what do I say?
  origin: state-updater
stances:
- scene: s4
  who: [olive, freda, reader]
  fact: f26
  stance: believes
  quote: I’m taking the spectacles down to chapel in the morning, for the mission box
  origin: state-updater
- scene: s4
  who: [olive, freda, reader]
  fact: f27
  stance: believes
  quote: I won’t hear of you running errands today.
  origin: state-updater
- scene: s4
  who: [olive, freda, reader]
  fact: f28
  stance: believes
  quote: Colin shall have the overcoat.
  origin: state-updater
- scene: s4
  who: [olive, freda, reader]
  fact: f29
  stance: believes
  quote: He sang through that wash-house wall all yesterday’s Woman’s Hour.
  origin: state-updater
- scene: s4
  who: [reader]
  fact: c16
  stance: believes
  via: freda
  quote: He sang through that wash-house wall all yesterday’s Woman’s Hour.
  origin: state-updater
- scene: s4
  who: [reader]
  fact: c4
  stance: believes
  quote: She knew nobody kinder than Olive.
  origin: state-updater
- scene: s4
  who: [freda, reader]
  fact: f30
  stance: believes
  quote: let it down to the bottom of her jacket pocket
  origin: state-updater
- scene: s4
  who: [olive, freda, reader]
  fact: f31
  stance: believes
  quote: Freda turned on her chair and held open the other one.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: c10
  stance: believes
  quote: Window glass. He’d had them so he could say they wanted changing
  origin: state-updater
- scene: s5
  who: [reader]
  fact: c9
  stance: believes
  quote: Seth Brayshaw could read figures and nothing else
  origin: state-updater
- scene: s5
  who: [reader]
  fact: c13
  stance: believes
  via: freda
  quote: nobody had ever found it out but her
  origin: state-updater
- scene: s5
  who: [reader]
  fact: c11
  stance: believes
  quote: Every night since November she had stopped behind to teach him his capitals.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: c12
  stance: believes
  quote: I swore in November.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: c19
  stance: believes
  quote: The bicycle was by the door yet
  origin: state-updater
- scene: s5
  who: [reader]
  fact: c20
  stance: rejects
  quote: Seth had stood in front of that door and it was only chalk to him.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: f17
  stance: rejects
  quote: Seth had stood in front of that door and it was only chalk to him.
  origin: state-updater
- scene: s5
  who: [freda, reader]
  fact: f21
  stance: rejects
  quote: She took four clean labels, crayoned HOP and HOPE, TUB and TUBE
  origin: state-updater
- scene: s5
  who: [freda, seth]
  fact: f32
  stance: believes
  at: day -1 21:00
  quote: At nine he’d had to shake her, as usual.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: f32
  stance: believes
  quote: At nine he’d had to shake her, as usual.
  origin: state-updater
- scene: s5
  who: [freda, seth]
  fact: f33
  stance: believes
  at: day -1 21:30
  quote: It’s got a bent corner.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: f33
  stance: believes
  quote: He had never once read a word cold.
  origin: state-updater
- scene: s5
  who: [freda, seth]
  fact: f34
  stance: believes
  at: day -1 21:30
  quote: The E on the end says nowt.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: f34
  stance: believes
  quote: The E on the end says nowt.
  origin: state-updater
- scene: s5
  who: [freda, seth]
  fact: f35
  stance: believes
  at: day -1 21:30
  quote: You’re unteachable, Seth Brayshaw.
  origin: state-updater
- scene: s5
  who: [reader]
  fact: f35
  stance: believes
  quote: You’re unteachable, Seth Brayshaw.
  origin: state-updater
- scene: s5
  who: [freda, seth]
  fact: f36
  stance: believes
  at: day -1 21:30
  quote: Oh, I swear. Who’d want to know?
  origin: state-updater
- scene: s5
  who: [reader]
  fact: f36
  stance: believes
  quote: Oh, I swear. Who’d want to know?
  origin: state-updater
- scene: s5
  who: [freda, reader]
  fact: f37
  stance: believes
  quote: So she had let herself be sent home, and on foot at that
  origin: state-updater
- scene: s5
  who: [freda, reader]
  fact: f38
  stance: believes
  quote: Seth had stood in front of that door and it was only chalk to him.
  origin: state-updater
- scene: s5
  who: [freda, reader]
  fact: f39
  stance: believes
  quote: Twelve weeks she’d had. Four words. A proper teacher
  origin: state-updater
- scene: s5
  who: [freda, reader]
  fact: f40
  stance: believes
  quote: going carefully by the tied hinge
  origin: state-updater
- scene: s6
  who: [freda, reader]
  fact: f41
  stance: believes
  quote: Freda pushed it down on top of the case.
  origin: state-updater
- scene: s6
  who: [colin, freda, reader]
  fact: f42
  stance: believes
  quote: Labels. Spoilt ones.
  origin: state-updater
- scene: s6
  who: [colin]
  fact: f43
  stance: believes
  quote: The minister. He says it’s not him, it’s the trustees.
  origin: state-updater
- scene: s6
  who: [freda, reader]
  fact: f43
  stance: believes
  via: colin
  quote: No service nor nowt. Not a hymn.
  origin: state-updater
- scene: s6
  who: [colin]
  fact: f44
  stance: believes
  quote: But I never wanted him left outside.
  origin: state-updater
- scene: s6
  who: [freda, reader]
  fact: f44
  stance: believes
  via: colin
  quote: But I never wanted him left outside.
  origin: state-updater
- scene: s6
  who: [colin, freda, reader]
  fact: f45
  stance: believes
  quote: Should I have done it bigger? I’d chalk left.
  origin: state-updater
- scene: s6
  who: [colin, freda, reader]
  fact: f46
  stance: believes
  quote: You’re dripping grease on the best. That’s two shillings a pound. Get to bed.
  origin: state-updater
- scene: s6
  who: [colin]
  fact: f47
  stance: believes
  quote: That Inspector wants me at nine in the morning.
  origin: state-updater
- scene: s6
  who: [freda, reader]
  fact: f47
  stance: believes
  via: colin
  quote: That Inspector wants me at nine in the morning.
  origin: state-updater
- scene: s6
  who: [colin, freda, reader]
  fact: f48
  stance: believes
  quote: If he asks who comes down here of a night, what do I say?
  origin: state-updater
