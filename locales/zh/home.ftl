### The home page, in Simplified Chinese. A model translation.

home-tagline = 三个关于治理的小游戏。选一扇门吧。
home-play = 开始
home-for-teachers = 教师专区
home-privacy = 不用账号，也不追踪。你的游戏只存在这台设备上。
home-privacy-rooms = 不用账号，也不追踪。除非加入房间，你的游戏只存在这台设备上。
home-credit = { $title }：{ $credit }

home-join-code = 房间码
home-join-nickname = 昵称
home-join = 加入
home-join-continue = 以{ $name }的身份回到房间{ $room }
home-join-privacy = 全班都会看到你的昵称。你不需要账号。
home-joining = 正在加入…
home-join-retrying = 服务器没有回应，正在重试…
home-join-bad-code = 房间码有{ $letters }个字母，不含元音字母。
home-join-no-server = 这个网站没有自己的房间。请用老师给你的链接。
home-join-no-storage = 浏览器的存储空间被禁用或已满，无法保留你的座位。请直接打开房间服务器的网址。
home-join-other-server = 这个房间在另一个服务器{ $server }上。你的昵称、操作、反思和聊天内容都会发到那里。加入之前不会发送任何内容。

home-modes = { $title }的模式
home-mode-original = 原版
home-today = 今日牌局
home-today-played = { $mode } ✓ 已玩
home-ready-offline = 可以离线玩了。现在即使没有网络，也能在这里玩这些游戏。
