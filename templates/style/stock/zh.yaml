# Stock wording in Chinese. A modest set, chosen by judgement and not measured against a corpus of models' prose.
comparisons: [像一|仿佛一|宛如|犹如|猶如]
stock_word:
- 不易察觉|不易察覺|难以言喻|難以言喻|不容置疑|意味深长|意味深長|微不可察|交织|交織|涟漪|漣漪
stock_image:
- 空气|空氣 ... 凝固|凝滞|凝滯
- 深吸一口|深吸了一口
- 嘴角 ... 勾起|上扬|上揚|弧度
- 闪过一丝|閃過一絲
- 瞳孔 ... 缩|縮
- 指节|指節 ... 泛白|发白|發白
- 涌起一股|湧起一股
- 漏了一拍|漏跳了一拍
not_x_but_y:
- 不是 ... , 而是
- 不仅仅是|不僅僅是|不只是 ... , 更是|而是
