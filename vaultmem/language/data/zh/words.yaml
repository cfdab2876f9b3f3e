# Chinese. docs/languages.md explains each entry.
# Patterns match text whose full-width punctuation is folded: ， is , and ？ is ?. <name> stands for a list.
spaced: false
letters: '[\u3400-\u9fff]'
stopwords: >
  的 了 是 在 我 你 您 他 她 它 们 吗 呢 吧 啊 呀 哦 嘛 啦 和 与 也 都 就 还 又 很 这 那 个 有 把 被 给 请 着 之 而 或
  什么 怎么 怎么样 怎样 如何 为什么 哪 哪里 哪儿 哪些 谁 多少 一个 一下 一些 可以 能不能 帮我 请问 因为 所以 但是 如果 然后
weak_words: 记得 知道 告诉 说过 提到 觉得
same_as:
  喜欢: 喜爱|热爱|爱(?=[吃喝看听玩用])

labels:
  works: "这里要运行 `{worked}`；`{failed}` 会失败。"
  wrong: 说错的
  right: 正确的
  when: 适用于
  options: 选项
  reason: 理由
  context: 背景
  expected: 预期
  outcome: 结果
  success: 完成
  failure: 失败
  did: 步骤
  problem: 问题
  fix: 解决
  reuse: 可复用
  outputs: 产出
  tools: 失败的工具
  interest: 持续的兴趣
  offer: "如果愿意，可以接着做：{}"
  ask_goal: "“{}”具体要达到什么目标？"
  ask_constraints: "“{}”有什么限制吗：时间、预算、工具？"
  ask_done: "“{}”做到什么程度算完成？"

dates:
  - {match: '大后天', unit: day, step: 3}
  - {match: '大前天', unit: day, step: -3}
  - {match: '后天', unit: day, step: 2}
  - {match: '前天', unit: day, step: -2}
  - {match: '明[天早晚]', unit: day, step: 1}
  - {match: '昨[天晚日]', unit: day, step: -1}
  - {match: '今[天早晚日]', unit: day}
  - {match: '(?P<count>\d{1,3}|<count>)(?P<unit><unit>)[以之]?前', step: -1}
  - {match: '(?P<count>\d{1,3}|<count>)(?P<unit><unit>)[以之]?后', step: 1}
  - {match: '去年(?P<month>\d\d?|<month>)月份?(?:(?P<day>\d\d?)[日号])?', unit: year, step: -1}
  - {match: '今年(?P<month>\d\d?|<month>)月份?(?:(?P<day>\d\d?)[日号])?', unit: year}
  - {match: '明年(?P<month>\d\d?|<month>)月份?(?:(?P<day>\d\d?)[日号])?', unit: year, step: 1}
  - {match: '(?:(?P<year>\d{4})年)?(?P<month>\d\d?|<month>)月份?(?:(?P<day>\d\d?)[日号])?'}
  - {match: '上个?周末', unit: weekend, step: -1}
  - {match: '下个?周末', unit: weekend, step: 1}
  - {match: '[这本]个?周末', unit: weekend}
  - {match: '上上个?<week>(?P<weekday><weekday>)?', unit: week, step: -2}
  - {match: '下下个?<week>(?P<weekday><weekday>)?', unit: week, step: 2}
  - {match: '上个?<week>(?P<weekday><weekday>)?', unit: week, step: -1}
  - {match: '下个?<week>(?P<weekday><weekday>)?', unit: week, step: 1}
  - {match: '[这本]个?<week>(?P<weekday><weekday>)?', unit: week}
  - {match: '(?<![一两])<week>(?P<weekday><weekday>)(?!次)'}
  - {match: '上个?月', unit: month, step: -1}
  - {match: '下个?月', unit: month, step: 1}
  - {match: '这个月|本月', unit: month}
  - {match: '前年', unit: year, step: -2}
  - {match: '去年', unit: year, step: -1}
  - {match: '明年', unit: year, step: 1}
  - {match: '今年(?!\d+岁|多大|[二三四五六七八九十]+岁)', unit: year}
  - {match: '(?P<year>(?:19|20)\d\d)年'}

speakers:
  user: 用户 我 主人
  assistant: 助手 助理 机器人

topics:
  food: 吃 饭 餐 菜 食 厨 烘焙 肉 海鲜 花生 坚果 鸡蛋 乳糖 麸质 辣 甜点 水果 火锅 面条 蛋糕 外卖 夜宵 忌口
  drink: 喝 咖啡 茶 啤酒 红酒 白酒 饮料 果汁
  health: 健康 过敏 医生 医院 药 症状 疼 痛 糖尿病 哮喘 血压 治疗 睡眠 失眠 手术
  fitness: 健身 锻炼 运动 瑜伽 跑步 马拉松 游泳 骑行 徒步 爬山 网球 足球 篮球
  travel: 旅行 旅游 出差 航班 飞机 机票 机场 酒店 民宿 度假 行程 景点 靠窗 护照
  transport: 开车 汽车 自行车 公交 地铁 通勤 打车 高铁
  music: 音乐 歌 专辑 演唱会 爵士 钢琴 吉他 乐队
  film: 电影 电视剧 追剧 纪录片 动漫 恐怖片
  books: 小说 读书 看书 本书 作家 文学 诗集
  games: 游戏 桌游 手游
  code: 代码 编程 部署 数据库 接口 服务器 仓库 分支 前端 后端 框架
  work: 工作 上班 公司 会议 开会 同事 老板 上司 工资 面试 客户
  study: 学习 课程 考试 大学 论文 作业 复习
  money: 预算 投资 理财 存款 银行 贷款 保险 股票
  family: 家人 老婆 老公 妻子 丈夫 儿子 女儿 孩子 妈 爸 父母 姐 妹 哥 弟 婚礼
  pets: 宠物 狗 猫 兽医
  home: 公寓 家具 装修 房租 房东
  clothes: 衣服 穿搭 裙 衬衫 鞋 外套 羊毛

cues:
  future: |
    要|会|将|得|打算|准备|提醒|之前|截止|有个?|去
  past: |
    了|过
  recurring: |
    ^(?:<week>|(?:\d+|<month>)月)
  habit: |
    每
  since: |
    自从
  filler: |
    真的|其实|非常|特别|确实|当然|说过|对了|还是|比较|[挺蛮超]
  negation: |
    不|没|别|无|非|未
  number: |
    [二两三四五六七八九十百千万]+
  marker: |
    禁止|严禁|避免|停止|勿|除了|只|仅|少|多
    他|她|你|或
  third_person: |
    (?<!其)[他她]们?
  two_claims: |
    [,;](?:而且|但是?|另外|不过)?(?=[我他她])
