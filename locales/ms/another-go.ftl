### Playing again: what to try next, a challenge and today's deal, in Malay. A model translation.

next-heading = Apa seterusnya?
next-aim = Satu matlamat untuk agihan ini. { $when }: { $other }
next-aim-instead = { next-aim } (kali lepas: { $done })
next-aim-go = Cuba matlamat ini
next-deeper = Mahu lebih mencabar minda? Cuba { $mode }. { $detail }
next-deeper-go = Main { $mode }
next-new-deal = Adakah rancangan anda masih berjaya jika nasib anda berbeza? Cubalah dalam agihan baru.
next-new-deal-go = Agihan baru

challenge-a-friend = Cabar rakan
challenge-help = Rakan anda akan bermain agihan yang sama, kemudian membandingkan langkah anda berdua. Refleksi anda tiada dalam pautan ini.
challenge-name = Nama anda, hanya jika anda mahu ia ada dalam pautan
challenge-named = { $name } mencabar anda. Skor yang perlu diatasi: { $score }.
challenge-unnamed = Seorang rakan mencabar anda. Skor yang perlu diatasi: { $score }.
challenge-advised = { $score } (dengan nasihat)
challenge-unreadable = Permainan rakan anda tidak dapat dibaca. { $problem } Anda masih boleh bermain.
challenge-won = Anda mengatasi rakan anda! Skor rakan anda: { $score }.
challenge-tied = Seri! Keputusan anda berdua sama: { $score }.
challenge-lost = Rakan anda menang kali ini. Skor rakan anda: { $score }.

daily-invitation = Ini agihan hari ini. Ia sama untuk semua orang.
daily-copy = Salin markah saya
daily-help = Tampal di mana-mana sahaja. Ia tidak mendedahkan siapa anda, atau apa yang akan berlaku dalam permainan.
daily-result = Keputusan
daily-heading = { site-title } · { $mode } · { $date }
daily-mark = { $mark } daripada 100 ({ $which })
daily-mark-advised = { $mark } daripada 100 ({ $which }, dengan nasihat)
