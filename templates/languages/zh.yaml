# Each character counts as a word. Simplified and traditional forms are both listed.
name: Chinese
conventions: unspaced
function_words: >-
  的 地 得 了 着 著 过 過 吗 嗎 呢 吧 啊 呀 么 麼 之 我 你 您 他 她 它 们 們 这 這 那 哪 谁 誰 什 甚 此 其 自 己
  是 有 在 不 没 沒 也 都 就 还 還 又 才 很 只 却 卻 便 已 和 与 與 或 但 而 因 为 為 以 所 把 被 给 給 对 對 从 從 向 于 於
  一 个 個 些 来 來 去 到 上 下 里 裡 裏 中 要 会 會 能 可 将 將
pronouns: 我 他 她
speech_verbs: 说 說 道 问 問 答 喊 叫 嚷 曰 云
