# Day 0 is Wednesday 1 February 1956. Chapter 1 opens on the morning of day 1.
facts:
# Common knowledge, and how things stand
- {id: c1, text: "Seth Brayshaw carries his spectacles in their case in his waistcoat.", about: [seth, spectacles], slot: spectacles.holder}
- {id: c2, text: "Seth Brayshaw goes into Number Three at about nine every night for a last look round.", about: [seth, shed]}
- {id: c3, text: "Colin Brayshaw resents his uncle Seth for keeping him at the boilers on a boy's wage.", about: [colin, seth], slot: colin.toward.seth}
- {id: c4, text: "Freda Kubiak trusts Olive Brayshaw as the kindest person she knows.", about: [freda, olive], slot: freda.toward.olive}
- {id: c5, text: "The boiler of Number Three was found dry and cracked at five on Wednesday afternoon, while Seth Brayshaw was away in Leeds.", about: [shed, seth], at: "day 0 17:00"}
- {id: c6, text: "Olive Brayshaw undertook to wait up on Wednesday night and warn Seth Brayshaw about the coke devils in Number Three.", about: [olive, seth, shed], at: "day 0 17:30"}
- {id: c7, text: "Colin Brayshaw chalked COKE FUMES KEEP OUT on the door of Number Three when he lit the devils at six on Wednesday.", about: [colin, shed], at: "day 0 18:00"}
- {id: c8, text: "Seth Brayshaw is dead, killed by coke fumes at the far end of Number Three on Wednesday night.", about: [seth, shed], slot: seth.alive, at: "day 0 21:30"}
# Secrets
- {id: c9, text: "Seth Brayshaw grew up unable to read anything but figures.", about: [seth]}
- {id: c10, text: "The lenses of Seth Brayshaw's spectacles are plain window glass.", about: [seth, spectacles]}
- {id: c11, text: "Since November Freda Kubiak has waited after work each night at the far end of Number Three to teach Seth Brayshaw his capital letters by a pressure lamp.", about: [freda, seth, shed]}
- {id: c12, text: "Freda Kubiak swore to Seth Brayshaw that she would never tell anyone he could not read.", about: [freda, seth], slot: freda.toward.seth}
- {id: c13, text: "Freda Kubiak is the only person who has found out that Seth Brayshaw could not read.", about: [freda, seth], truth: false}
- {id: c14, text: "For eleven years Olive Brayshaw has stolen two pounds a week from Seth Brayshaw by cash book entries that she reads out to him as coke or twine.", about: [olive, seth, cashbook]}
# The lie that Freda will tell, which Olive has already supposed for herself
- {id: c15, text: "Freda Kubiak and Seth Brayshaw were lovers.", about: [freda, seth], truth: false}
# Wednesday
- {id: c16, text: "The cat Bevin was shut in the wash-house on Wednesday from before Woman's Hour began.", about: [packing], at: "day 0 13:50"}
- {id: c17, text: "Olive Brayshaw drained the boiler of Number Three so that Seth Brayshaw would walk into coke fumes past a warning he could not read.", about: [olive, seth, shed], at: "day 0 15:30"}
- {id: c18, text: "Colin Brayshaw cracked the boiler of Number Three by letting it run dry.", about: [colin, shed], truth: false, at: "day 0 17:00"}
- {id: c19, text: "Freda Kubiak's bicycle stands by the door of Number Three, where she left it on Wednesday evening because the lane was iced.", about: [freda, bicycle, shed], slot: bicycle.location, at: "day 0 18:15"}
- {id: c20, text: "Seth Brayshaw read and understood the warning on the door of Number Three.", about: [seth, shed], at: "day 0 21:10"}
- {id: c21, text: "Seth Brayshaw went into the fumes to rescue Freda Kubiak, whom he supposed to be asleep inside.", about: [seth, freda, shed, bicycle], at: "day 0 21:12"}
- {id: c22, text: "Colin Brayshaw found the door of Number Three wedged wide open with a brick at six on Thursday morning.", about: [colin, shed], at: "day 1 06:00"}
stances:
- {who: [yard, ibbotson], fact: c1, stance: believes}
- {who: [yard, ibbotson], fact: c2, stance: believes}
- {who: [yard, ibbotson], fact: c3, stance: believes}
- {who: [yard], fact: c4, stance: believes}
- {who: [colin, olive, freda], fact: c5, stance: believes, at: "day 0 17:10"}
- {who: [olive], fact: c6, stance: believes, at: "day 0 17:30"}
- {who: [colin, freda], fact: c6, stance: believes, via: olive, at: "day 0 17:30"}
- {who: [colin, olive, freda], fact: c7, stance: believes, at: "day 0 18:00"}
- {who: [seth], fact: c7, stance: believes, at: "day 0 21:10"}
- {who: [ibbotson], fact: c7, stance: believes, via: colin, at: "day 1 06:45"}
- {who: [colin], fact: c8, stance: believes, at: "day 1 06:05"}
- {who: [olive, freda, ibbotson], fact: c8, stance: believes, via: colin, at: "day 1 06:45"}
- {who: [tapp], fact: c8, stance: believes, via: ibbotson, at: "day 1 07:30"}
- {who: [seth, freda, olive], fact: c9, stance: believes}
- {who: [seth, freda], fact: c10, stance: believes}
- {who: [seth, freda], fact: c11, stance: believes}
- {who: [seth, freda], fact: c12, stance: believes}
- {who: [seth, freda], fact: c13, stance: believes}
- {who: [olive], fact: c14, stance: believes}
- {who: [seth, freda], fact: c15, stance: rejects}
- {who: [olive], fact: c15, stance: believes}
- {who: [olive, freda], fact: c16, stance: believes, at: "day 0 14:00"}
- {who: [olive], fact: c17, stance: believes, at: "day 0 15:30"}
- {who: [colin], fact: c18, stance: believes, at: "day 0 17:00"}
- {who: [olive], fact: c18, stance: rejects, at: "day 0 17:10"}
- {who: [freda], fact: c19, stance: believes, at: "day 0 18:15"}
- {who: [seth], fact: c20, stance: believes, at: "day 0 21:10"}
- {who: [freda, olive], fact: c20, stance: rejects, at: "day 1 06:45"}
- {who: [colin, ibbotson], fact: c20, stance: believes, at: "day 1 06:45"}
- {who: [seth], fact: c21, stance: believes, at: "day 0 21:12"}
- {who: [colin], fact: c22, stance: believes, at: "day 1 06:00"}
