# Japanese: numbers, calendar words, clock times and yen. The notation is explained in common.yml.

settings: {date_order: YMD, own_words: false, constructions: myriads}

words:
  currency: {JPY: 円}
  cardinal: {
    0: "零?, 〇?", 1: 一?, 2: "二?", 3: 三?, 4: 四?, 5: 五?, 6: 六?, 7: 七?, 8: 八?, 9: 九?, 10: "十?, 一十",
    11: 十一, 20: 二十, 21: 二十一, 30: 三十, 40: 四十, 50: 五十, 60: 六十, 70: 七十, 80: 八十, 90: 九十}
  scale: {100: 百?, 1000: 千?, 10000: "万?", 100000000: "億?", 1000000000000: 兆?}
  ordinal_prefix: 第
  counter: 人, 名, 個, 枚, 本, 台, 回, 泊, 杯, 冊, 歳, つ
  limit_after: {to: "以下, 以内, 未満", from: 以上}
  measure: {distance kilometre: キロメートル, distance metre: メートル, temperature degree: 度, quantity gram: グラム}
  unit: {second: 秒, minute: "分, 分間", hour: 時間, day: 日間, week: 週間, month: "か月, ヶ月, カ月", year: 年間}
  minute_word: 分
  year_mark: 年
  ordinal_suffix: 日
  from_now: 後
  ago: 前
  month: {
    1: 1月, 2: 2月, 3: 3月, 4: 4月, 5: 5月, 6: 6月, 7: 7月, 8: 8月, 9: 9月, 10: 10月, 11: 11月, 12: 12月}
  weekday: {
    0: "月曜日, 月曜", 1: "火曜日, 火曜", 2: "水曜日, 水曜", 3: "木曜日, 木曜", 4: "金曜日, 金曜",
    5: "土曜日, 土曜", 6: "日曜日, 日曜"}
  relative_day: {
    -2: "一昨日, おととい", -1: "昨日, きのう", 0: "今日, 本日", 1: "明日, あした", 2: "明後日, あさって", 3: 明々後日}
  named_period: {
    -1 week: 先週, 0 week: 今週, 1 week: 来週, 2 week: 再来週, -1 month: 先月, 0 month: 今月, 1 month: 来月,
    2 month: 再来月, -1 year: "去年, 昨年", 0 year: 今年, 1 year: 来年}
  named_part: {0 morning: 今朝, 0 tonight: "今夜, 今晩", -1 night: 昨夜}
  part: {morning: "朝, 午前, 午前中", afternoon: 午後, evening: 夕方, night: "夜, 晩"}
  noon: {12: 正午}
  oclock: {mark: 時}
  half_past: 半
  comma: の, は, 、
  to: から, 〜, ~
  every: 毎, 毎週
  frequency: {day: 毎日, month: 毎月}
  bound_after: {from: 以降, until: "まで, までに"}
  idiom: 十分な, 十分に, 十分です, 一番, 一時的
