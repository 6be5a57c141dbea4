### Playing again: what to try next, a challenge and today's deal, in Malay. A model translation.

next-heading = Apa seterusnya?
next-aim = Satu matlamat untuk agihan ini. { $when }: cuba “{ $other }”.
next-aim-go = Cuba matlamat ini
next-deeper = Mahu lebih banyak berfikir? Cuba { $mode }. { $detail }
next-deeper-go = Main { $mode }
next-new-deal = Adakah rancangan anda menjadi dengan nasib lain? Cubalah dalam agihan baru.
next-new-deal-go = Agih semula

challenge-a-friend = Cabar rakan
challenge-help = Rakan anda bermain agihan ini, kemudian melihat langkah anda di sebelah langkahnya. Refleksi anda tiada dalam pautan ini.
challenge-name = Nama anda, hanya jika anda mahu ia ada dalam pautan
challenge-named = { $name } mencabar anda. Untuk diatasi: { $score }.
challenge-unnamed = Seorang rakan mencabar anda. Untuk diatasi: { $score }.
challenge-advised = { $score } (dengan nasihat)
challenge-unreadable = Permainan rakan anda tidak dapat dibaca. { $problem } Anda masih boleh bermain.
challenge-won = Anda mengatasi rakan anda! Keputusannya: { $score }.
challenge-tied = Seri! Keputusan anda berdua sama: { $score }.
challenge-lost = Rakan anda mendahului kali ini. Keputusannya: { $score }.

daily-invitation = Ini agihan hari ini. Ia sama untuk semua orang.
daily-copy = Salin keputusan saya
daily-help = Tampalkannya di mana-mana. Ia tidak menyebut siapa anda, atau apa yang berlaku dalam permainan.
daily-result = Keputusan
daily-heading = { site-title } · { $mode } · { $date }
daily-mark = { $mark } daripada 100 ({ $which })
daily-mark-advised = { $mark } daripada 100 ({ $which }, dengan nasihat)
