title: Silent E
tension: 5
scenes:
- purpose: Passes the spectacles from Olive to Freda and lets the reader wonder for one scene why an honest woman
    would steal them. Plants the time of the cat's imprisonment as a grievance, well away from any mention of the
    boiler (paid off in 5.3 and 6.1). Olive's remark about the evenings comes from her belief that Freda and Seth
    were lovers, and must pass as kindness.
  conflict: Freda has come for Seth's spectacles and cannot ask for them without being asked why. Olive, the kindest
    person she knows, is determined to comfort her and has a charitable plan for them.
  turn: Freda, who has never taken what was not hers, has the spectacle case in her pocket and has to stay and drink
    Olive's tea. The reader does not know why she wants it.
  pov: freda
  scope: informed
  at: day 1 16:00
  place: kitchen
  present: [freda, olive, bevin]
  props: [spectacles, seth]
  tension: 4
  words: 470
  beats:
  - "Open with Freda already put into Olive's own low chair, having her cold hands rubbed. She only came, she has\
    \ said, to give in the day's count of boxes. Over Olive's shoulder she can see the spectacle case in the blue\
    \ dish, its red rubber ring still on. Olive says gently, “You'll find the evenings long, love. We both shall.”\
    \ Freda, who could have stood being blamed for something, says that she has ironing."
  - 'Freda asks, as if tidying, what is to be done with his things. Olive has it all thought out: the overcoat for
    Colin, and the spectacles to the chapel mission box, which she will take down in the morning. The ladies always
    try them on first, to mark the strength on the ticket. It is nice to think of somebody getting the good of them.
    Freda offers to drop them in herself; Olive will not hear of her running errands today. The page gives no reason
    why any of this matters to Freda.'
  - "Olive asks whether she has had her cry yet. Bevin lands on Freda's knee, and she grumbles about him sooner\
    \ than answer: “He sang through that wash-house wall all yesterday's Woman's Hour. We never heard a word of\
    \ the serial.” The pullers want to know whether the girl married the doctor. Olive says that he never could\
    \ bear a shut door, and that she believes it was the doctor, and gets up to see to the tea. Neither gives a\
    \ clock time or mentions the boiler, and the talk runs straight on."
  - While Olive has her back turned at the range, filling the pot, Freda tips off the cat and crosses to the dresser
    as if for cups. She takes the case out of the dish, gripping it so that it will not rattle, drops it unopened
    into her deep jacket pocket, and draws the other oddments over the gap. She brings two cups to the table. It
    vexes her how well she did it.
  - Olive, who has not looked at the dish, pours, and wraps a piece of pie for her to take home. She goes to tuck
    it into that same pocket. Freda holds out the other one. End there, or on Olive telling her that she is the
    one person about the place who never takes anything.
  reveals:
  - fact: c16
    to: [reader]
  - fact: c4
    to: [reader]
  secrets: [c9, c10, c11, c12, c13]
  withhold: [c9, c10, c11, c12, c13]
- purpose: 'Gives the reader Freda''s secret, her oath and her guilt, and overturns the suicide theory with a second
    wrong answer: that Seth could not read the door. Plants the silent E with both O and U (for COKE and FUMES in
    6.3), her habit of sleeping at the far end, the bicycle left by the door, and the lamp on its nail (3.3). Nothing
    may link the bicycle or her sleeping to his death, or link the lesson to the spelling of the warning. The leaves
    are left for chapter 3.'
  conflict: Freda has come to clear away the traces of the lessons and cannot keep out of the last one. On Tuesday
    she wanted Seth to read one word that he had not got by heart, and he would not have a letter that did no work.
  turn: The reader knows that Seth could not read and that Freda has sworn never to tell. She holds that he died
    of her bad teaching, and that the last thing she gave him was an insult.
  pov: freda
  scope: limited
  at: day 1 21:00
  place: shed
  present: [freda]
  props: [spectacles, seth, bicycle]
  tension: 6
  words: 590
  beats:
  - 'On her crate at the far end of the aired shed, by one candle, Freda hooks the spectacles behind her ears. The
    flame stays just as it was. Window glass. He had them so that he could say they wanted changing, and would you
    just read it out. Say it plainly: Seth Brayshaw could read figures and nothing else, and nobody ever found it
    out but her. She has been teaching him his capitals here every night since November, twelve weeks.'
  - "She feels under the other crate for the box labels that she crayoned, and goes into Tuesday, remembered as\
    \ one continuous quarrel in direct speech. She had propped her bicycle by the door, hung the pressure lamp from\
    \ the packing shed on its nail and nodded off waiting, as she did most nights. At nine he had to shake her,\
    \ as usual: “You'd sleep through the Last Trump, and on my paraffin.”"
  - "He rattled off the old labels beautifully, until she saw that he knew them by a thumbmark or a bent corner,\
    \ as he knew his roots. He got every card by heart and had never once read a word cold. She crayoned fresh ones:\
    \ HOP and HOPE, TUB and TUBE. With her finger under the word, he laboured out HOP, and for HOPE said hop again.\
    \ She told him: “The E on the end says nowt. It makes the other one say its name.” He asked, “What's it there\
    \ for, if it says nowt?” He would not keep a lad on those terms."
  - "She tried TUBE and got tub. Tired, cold and unpaid for it, she lost her temper: “You're unteachable, Seth Brayshaw.”\
    \ He did not shout back. He looked a good while at the two labels, then put them straight with the rest. He\
    \ made her swear again, as in November: “Not to anybody. Not if I'm dead.” She swore, crossly, and took the\
    \ lamp back to the packing shed without saying good night. She had meant to be sorry on Wednesday."
  - On Wednesday he was in Leeds. She saw Colin's chalk on the door and could not say why it would not do; but Olive
    was waiting up to tell him, so she let herself be sent home. She walked, the lane being all ice, and her bicycle
    is by the door yet and can stop there until the thaw. This is a passing grievance about a mile on foot, and
    she draws nothing from it.
  - 'Her verdict, in few words: he stood in front of that door and it was only chalk to him. Twelve weeks, four
    words, and a proper teacher would have got him there. She does not quote the warning or think about how it is
    spelled. She wipes the spectacles, which do not need it, shuts them in the case, puts the ring on and pockets
    it. She begins counting the labels into a bundle.'
  reveals:
  - fact: c9
    to: [reader]
  - fact: c10
    to: [reader]
  - fact: c11
    to: [reader]
  - fact: c12
    to: [reader]
  - fact: c13
    to: [reader]
  - fact: c19
    to: [reader]
  - fact: c20
    to: [freda, reader]
    stance: rejects
  - fact: f17
    to: [freda, reader]
    stance: rejects
- purpose: 'Puts a price on the oath as soon as the reader knows of it: Seth''s funeral and Colin''s peace. Freda
    keeps her word and is unkind in doing so, which prepares for the larger lie in 4.3. Shows Colin''s grudge and
    his need, while saving the open door and Seth''s remark for 3.1 and the boiler for 3.2. Leaves Freda with the
    labels (5.2) and the case (3.2), and Colin with something that he could tell Tapp.'
  conflict: Colin begs Freda to tell him that it was an accident, and how it could have been. One sentence would
    do it, and it is the one that she has sworn never to say.
  turn: Freda learns that her silence will cost Seth his chapel funeral, and keeps it anyway. Colin goes off uncomforted,
    having seen her hide something on the spot where his uncle died, and he is to see the Inspector in the morning.
  pov: freda
  scope: limited
  at: day 1 21:30
  place: shed
  present: [freda, colin]
  props: [seth, olive, tapp]
  tension: 5
  words: 440
  beats:
  - Open on Colin's voice, asking what she has got there. He saw a light at his uncle's time and has come the length
    of the shed with a candle that he cannot hold still. The bundle is half into her pocket, crayoned side in. Labels,
    she says; spoilt ones. He sees neither the writing nor the spectacle case. He stays off one patch of floor.
  - 'He starts in the middle. The minister has been to the house, and was very nice, and said that if the coroner
    brings it in that Uncle Seth meant it, the trustees will not have him in chapel: no service, no hymn, and he
    paid for that pew forty years. Colin is not saying he liked him, not on four pounds a week, but he never wanted
    that. Freda, who had been going over the alto line all afternoon, had not thought of it.'
  - "The pullers say that she told the Inspector it was not on purpose, so she must know something. Colin keeps\
    \ to his chalk: he did it a foot high and went over it twice. Should he have done it bigger? “Say it were an\
    \ accident, Mrs Kubiak. Just say how.” She has the sentence ready, and it is three words long: he couldn't read.\
    \ She does not say it aloud."
  - She takes the candle out of his fist, stands it straight and gives it back. He is waiting to be told at least
    that he did the notice right, and she cannot manage even that. She tells him that he is dripping grease on the
    best, and to get to bed. She sees it hurt and is sorry at once, and lets it stand.
  - "He goes a few yards and stops. The Inspector wants him at nine in the morning, and he is no good at being asked\
    \ things; it all comes out. He is not threatening her, he really wants to be told. End on his question, unanswered:\
    \ “If he asks who comes down here of a night, what do I say?”"
  reveals:
  - fact: c3
    to: [reader]
