### The home page, and joining a room, in Malay. A model translation.

home-tagline = Tiga permainan pendek tentang mentadbir. Pilih satu pintu.
home-play = Main
home-for-teachers = Untuk guru
home-privacy = Tiada akaun, tiada penjejakan. Permainan anda kekal dalam peranti ini.
home-privacy-rooms = Tiada akaun, tiada penjejakan. Permainan anda kekal dalam peranti ini, kecuali jika anda menyertai bilik.
home-credit = { $title }: { $credit }

home-join-code = Kod bilik
home-join-nickname = Nama panggilan
home-join = Sertai
home-join-continue = Teruskan sebagai { $name } di { $room }
home-join-privacy = Kelas akan nampak nama panggilan anda. Anda tidak perlukan akaun.
home-joining = Menyertai…
home-join-retrying = Pelayan tidak menjawab. Masih mencuba…
home-join-bad-code = Kod mempunyai { $letters } huruf, tanpa huruf vokal.
home-join-no-server = Laman ini tiada bilik sendiri. Gunakan pautan yang diberikan oleh guru anda.
home-join-no-storage = Storan pelayar ini disekat atau penuh, jadi tempat anda tidak dapat disimpan. Buka alamat pelayan bilik itu sendiri.
home-join-other-server = Bilik ini berada di pelayan lain, { $server }. Nama panggilan, langkah, refleksi dan sembang anda akan dihantar ke sana. Tiada apa-apa dihantar sebelum anda menyertainya.

home-modes = Mod { $title }
home-mode-original = Versi asal
home-today = Agihan hari ini
home-today-played = { $mode } ✓ sudah dimainkan
home-ready-offline = Sedia dimainkan di luar talian. Semua permainan ini kini berfungsi di sini tanpa internet.
