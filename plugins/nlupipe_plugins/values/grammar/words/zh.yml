# Chinese, simplified and traditional: numbers, calendar words, clock times and yuan. The notation is explained in
# common.yml.

settings: {date_order: YMD, own_words: false, constructions: "myriads, elided_scale"}

regions:
  TW: {words: {currency: {TWD: "元, 塊"}}}
  HK: {words: {currency: {HKD: 元}}}

words:
  cardinal: {
    0: "零?, 〇?", 1: 一?, 2: "二?, 两?, 兩?", 3: 三?, 4: 四?, 5: 五?, 6: 六?, 7: 七?, 8: 八?, 9: 九?, 10: "十?, 一十",
    11: 十一, 20: 二十, 21: 二十一, 30: 三十, 40: 四十, 50: 五十, 60: 六十, 70: 七十, 80: 八十, 90: 九十}
  scale: {100: 百?, 1000: 千?, 10000: "万?, 萬?", 100000000: "亿?, 億?", 1000000000000: 兆?}
  ordinal_prefix: 第
  scale_joiner: 零, 〇
  counter: 个, 個, 位, 人, 张, 張, 份, 杯, 瓶, 件, 本, 只, 间, 間, 次, 岁, 歲, 台, 条, 條, 碗, 盒, 晚
  currency: {CNY: "元, 块钱, 块, 人民币", USD: "美元, 美金"}
  limit: {to: "不到, 不超过, 不超過, 最多, 低于", from: "至少, 超过, 超過, 高于"}
  limit_after: {to: "以下, 以内, 以內", from: 以上}
  measure:
    distance kilometre: 公里, 千米
    distance metre: 米, 公尺
    distance centimetre: 厘米, 公分
    temperature degree: 度
    volume litre: 升, 公升
    volume millilitre: 毫升
    quantity kilogram: 公斤, 千克
    quantity gram: 克
  unit:
    second: 秒
    minute: 分钟, 分鐘
    hour: 小时, 个小时, 小時, 個小時
    day: 天
    week: 周, 週, 星期, 个星期, 個星期
    month: 个月, 個月
  minute_word: 分
  year_mark: 年
  ordinal_suffix: 日, 号, 號
  from_now: 后, 後, 以后, 以後, 之后, 之後
  ago: 前, 以前, 之前
  month: {
    1: "1月, 一月", 2: "2月, 二月", 3: "3月, 三月", 4: "4月, 四月", 5: "5月, 五月", 6: "6月, 六月", 7: "7月, 七月",
    8: "8月, 八月", 9: "9月, 九月", 10: "10月, 十月", 11: "11月, 十一月", 12: "12月, 十二月"}
  weekday:
    0: 星期一, 周一, 週一, 礼拜一, 禮拜一
    1: 星期二, 周二, 週二, 礼拜二, 禮拜二
    2: 星期三, 周三, 週三, 礼拜三, 禮拜三
    3: 星期四, 周四, 週四, 礼拜四, 禮拜四
    4: 星期五, 周五, 週五, 礼拜五, 禮拜五
    5: 星期六, 周六, 週六, 礼拜六, 禮拜六
    6: 星期日, 星期天, 周日, 週日, 礼拜天, 禮拜天
  relative_day: {-2: 前天, -1: 昨天, 0: 今天, 1: 明天, 2: "后天, 後天", 3: "大后天, 大後天"}
  week_step: {-1: "上, 上个, 上個", 0: "这, 这个, 這, 這個, 本", 1: "下, 下个, 下個", 2: "下下, 下下个, 下下個"}
  named_period: {
    -1 month: "上个月, 上個月", 0 month: "这个月, 這個月, 本月", 1 month: "下个月, 下個月",
    -1 year: 去年, 0 year: 今年, 1 year: 明年}
  named_part: {0 morning: 今早, 0 tonight: 今晚, -1 night: 昨晚, 1 morning: 明早, 1 tonight: 明晚}
  part: {early morning: 凌晨, morning: "早上, 上午, 早晨", lunch: 中午, afternoon: 下午, evening: 傍晚, night: 晚上}
  oclock: {mark: "点, 點, 点钟, 點鐘"}
  hour_name: {1: "一点?, 一點?"}
  half_past: 半
  comma: 的
  to: 到, 至
  from: 从, 從
  every: 每, 每个, 每個
  except: 除了
  or: 或, 或者
  bound_after: {after: "以后, 以後, 之后, 之後", before: "以前, 之前"}
  idiom: 百度, 一起, 一些, 一下, 早上好, 上午好, 中午好, 下午好, 晚上好
