### Playing again: what to try next, a challenge and today's deal, in Simplified Chinese. A model translation.

next-heading = 接下来呢？
next-aim = 这个牌局的目标。{ $when }：{ $other }
next-aim-instead = { next-aim }（上次：{ $done }）
next-aim-go = 试试这个目标
next-deeper = 想多动动脑筋吗？试试{ $mode }。{ $detail }
next-deeper-go = 玩{ $mode }
next-new-deal = 如果运气不同，你的办法还行得通吗？换个新牌局试试看。
next-new-deal-go = 换个新牌局

challenge-a-friend = 挑战朋友
challenge-help = 朋友会玩同一个牌局，然后可以对比你们两人的每一步。链接里不会有你的反思。
challenge-name = 你的名字（选填，会放进链接里）
challenge-named = { $name }向你发起挑战。要超越的得分：{ $score }。
challenge-unnamed = 有朋友向你发起挑战。要超越的得分：{ $score }。
challenge-advised = { $score }（用过建议）
challenge-unreadable = 无法读取朋友的游戏。{ $problem }你仍然可以玩。
challenge-won = 你赢了朋友！朋友的结果：{ $score }。
challenge-tied = 打平了！你们的结果一样：{ $score }。
challenge-lost = 这次朋友赢了。朋友的结果：{ $score }。

daily-invitation = 这是今日牌局。每个人的都一样。
daily-copy = 复制我的结果
daily-help = 可以贴到任何地方。它不会透露你是谁，也不会透露游戏里会发生什么。
daily-result = 结果
daily-heading = { site-title } · { $mode } · { $date }
daily-mark = { $mark }分，满分100（{ $which }）
daily-mark-advised = { $mark }分，满分100（{ $which }，用过建议）
