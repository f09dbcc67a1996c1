# Feasts that many languages call by the same name. The notation of the names is explained in common.yml.
#
# A holiday's key says when it falls, here and in each language's file:
#   12-24                 on a date
#   11/4/3                on November's fourth Thursday, since Monday is 0; -1 is the last
#   11-23<2               on the last Wednesday before a date
#   easter                also `orthodox easter`
#   IN/Diwali             when the `holidays` library has that country keep the holiday of that English name
# Then may follow: `+2` or `-2` days; `for 8 days`, or `until` another key; and `from dusk`.
# The first name is the one that is reported.

words:
  holiday:
    # Jewish
    IL/Rosh Hashanah for 2 days from dusk: >-
      Rosh Hashanah, rosh hashana, rosh hashanna, rosh hashannah, rosch haschana, rosch haschanah,
      rosch ha-schana, rosch ha-schanah, roch hachana,
      rosj hasjana, yom teruah
    IL/Yom Kippur from dusk: Yom Kippur, jom kippur, jom kipur, yom kipur, yom kippour, jom kipoer
    IL/Sukkot for 8 days from dusk: Sukkot, sukkoth, succot, succoth, sukkos, succos, souccot, sucot, soekot
    IL/Shemini Atzeret from dusk: Shemini Atzeret, shmini atzeret, schmini azeret, schemini azeret, shemini atseret
    IL/Simchat Torah +1 from dusk: Simchat Torah, simchat tora, simchas torah, simhat torah
    IL/Hanukkah for 8 days from dusk: >-
      Hanukkah, hanukah, hannukah, hannukkah, hanukka, chanukah, chanukkah, chanukka, chanuka, hanoucca, janucá,
      chanoeka
    IL/Purim from dusk: Purim, pourim, poerim
    IL/Purim +1 from dusk: Shushan Purim, schuschan purim
    IL/Pesach for 8 days from dusk: Pesach, pessach, pesah, pessah, pésaj, passah, passover
    IL/Lag BaOmer from dusk: Lag BaOmer, lag b'omer, lag ba omer, lag laomer
    IL/Shavuot for 2 days from dusk: Shavuot, shavuoth, shavuos, shovuos, shavu'ot, schawuot, chavouot
    IL/Tisha B'Av from dusk: Tisha B'Av, tisha bav, tisha beav, tischa beav, tischa b'av
    IL/Independence Day from dusk: Yom Ha'atzmaut, yom haatzmaut, jom haatzmaut

    # Islamic, by the calendar of Mecca. Where the moon is sighted, a feast may be a day later.
    KW/Eid al-Fitr: >-
      Eid al-Fitr, eid ul-fitr, eid el-fitr, id al-fitr, id ul-fitr, aïd el-fitr, eid, hari raya puasa, ramzan id
    KW/Eid al-Adha: >-
      Eid al-Adha, eid ul-adha, eid ul-azha, eid el-adha, id al-adha, id ul-adha, id ul-zuha, aïd el-kébir, bakr id,
      bakr eid, bakrid, bakra eid, hari raya haji
    KW/Day of Arafah: Day of Arafah, arafat day, arafah day, yawm arafah
    KW/Islamic New Year: Islamic New Year, hijri new year, al hijra, awal muharram, amun jadid, muharram
    KW/Islamic New Year +9: Ashura, aschura, achoura, day of ashura
    KW/Prophet's Birthday: >-
      Mawlid, mawlid al-nabi, mawlid an-nabi, mawlid al-nabawi, maulid, maulid an-nabi, milad un-nabi, eid milad
    KW/Isra' and Mi'raj: Isra and Mi'raj, isra and miraj, isra' and mi'raj, isra mi'raj, lailat al-miraj, shab e-meraj
    MV/First Day of Ramadan until KW/Eid al-Fitr: Ramadan, ramadhan, ramzan, ramazan, ramathan
    MV/First Day of Ramadan +26: Laylat al-Qadr, lailat al-qadr, lailatul qadr, laylatul qadr, shab e-qadr
    IN/Jumu'atul-Wida: Jumu'atul-Wida, jumuatul wida, jumatul wida, jamat ul-vida, jumat ul-vida

    # Hindu, Sikh, Jain and Parsi, as India keeps them
    IN/Makar Sankranti -1: Bhogi, boghi, bogi, bhogi pandigai, bogi pandigai, lohri
    IN/Makar Sankranti: Makar Sankranti, makara sankranti, makara sankranthi, sankranti, maghi, uttarayan
    IN/Pongal: Thai Pongal, pongal
    IN/Pongal +1: Mattu Pongal, maattu pongal
    IN/Pongal +2: Kaanum Pongal, kanum pongal, kanni pongal
    IN/Basant Panchami: Vasant Panchami, basant panchami, saraswati puja
    IN/Maha Shivaratri: Maha Shivaratri, mahashivaratri, maha shivratri, mahashivratri, shivaratri, shivratri
    IN/Holi -1: Holika Dahan, chhoti holi, choti holi
    IN/Holi: Holi, dhulandi, dhuleti, phagwah, rangwali holi
    IN/Ugadi: Ugadi, yugadi, gudi padwa, samvatsaradi, chaitra sukladi, cheti chand
    IN/Ram Navami: Rama Navami, ram navami, ramnavami
    IN/Mahavira's Birthday: Mahavir Jayanti, mahaveer jayanti, mahavir janma kalyanak, mahaveer janma kalyanak
    IN/Vaisakhi: Vaisakhi, baisakhi, vasakhi, vaishakhi
    IN/Vishu: Vishu
    IN/Rath Yatra: Ratha Yatra, rath yatra, rathayatra, rathjatra
    IN/Raksha Bandhan: Raksha Bandhan, rakshabandhan, rakhi~
    IN/Janmashtami (Vaishnava): Krishna Janmashtami, janmashtami, gokulashtami
    IN/Ganesh Chaturthi: Ganesh Chaturthi, ganesha chaturthi, vinayaka chaturthi, vinayak chaturthi
    IN/Onam: Thiru Onam, onam, thiruvonam, thiruonam
    IN/Dussehra -9 for 10 days: Navaratri, navratri, navarathri, durga puja, durgotsava
    IN/Dussehra (Saptami): Maha Saptami
    IN/Dussehra (Mahashtami): Durga Ashtami, maha ashtami, mahashtami
    IN/Dussehra (Mahanavami): Maha Navami, mahanavami
    IN/Dussehra: Vijayadashami, vijaya dashami, dussehra, dasara, dusshera, dashain
    IN/Karaka Chaturthi (Karwa Chouth): Karva Chauth, karwa chauth, karaka chaturthi
    IN/Diwali -2: Dhanteras, dhanatrayodashi, dhantrayodashi
    IN/Naraka Chaturdashi: >-
      Naraka Chaturdashi, narak chaturdashi, kali chaudas, choti diwali, chhoti diwali, roop chaudas
    IN/Diwali: Diwali, divali, deepavali, deepawali, dipavali, lakshmi puja, laxmi puja
    IN/Govardhan Puja: Govardhan Puja, annakut
    IN/Bhai Duj: Bhai Dooj, bhai duj, bhaiya dooj, bhau beej, bhai tika
    IN/Pratihar Shashthi or Surya Shashthi (Chhath Puja): >-
      Chhath, chhath puja, chhathi, chhath parv, dala chhath, dala puja, surya shashthi
    IN/Guru Nanak's Birthday: >-
      Guru Nanak Jayanti, gurpurab, guru nanak gurpurab, guru nanak's birthday, guru nanak birthday
    IN/Guru Gobind Singh's Birthday: >-
      Guru Gobind Singh Jayanti, guru govind singh jayanti, guru gobind singh's birthday, guru gobind singh birthday
    IN/Guru Ravi Das's Birthday: >-
      Guru Ravidass Jayanti, guru ravidas jayanti, ravidas jayanti, guru ravidas birthday, guru ravidass birthday,
      guru ravidas's birthday
    IN/Maharishi Valmiki's Birthday: >-
      Valmiki Jayanti, maharishi valmiki jayanti, maharshi valmiki jayanti, pargat diwas
    IN/Guru Rabindranath's Birthday: Rabindra Jayanti, rabindranath jayanti, tagore jayanti
    IN/Swami Dayanand Saraswati's Birthday: Dayananda Saraswati Jayanti, dayanand saraswati jayanti, saraswati jayanti
    IN/Parsi New Year: Parsi New Year, jamshedi navroz, pateti
    MU/Thaipusam: Thaipusam
    10-02: Gandhi Jayanti

    # East Asian, Buddhist and Persian
    SG/Chinese New Year: >-
      Chinese New Year, lunar new year, chinese lunar new year, chinese new year's day, chinese new years,
      chinese new year's, lunar new year's day, chinese lunar new year's day, seollal
    SG/Chinese New Year -1: Chinese New Year's Eve, lunar new year's eve, chinese new year eve
    SG/Chinese New Year +14: Lantern Festival
    CN/Tomb-Sweeping Day: Qingming, qingming festival, ching ming, tomb sweeping day
    CN/Dragon Boat Festival: Dragon Boat Festival
    CN/Mid-Autumn Festival: Mid-Autumn Festival, moon festival, mooncake festival, chuseok
    SG/Vesak Day: Vesak, wesak, vesak day, vaisakha, buddha day, buddha's birthday
    IN/Buddha Purnima: Buddha Purnima, buddha jayanti
    IR/Nowruz: Nowruz, norouz, nouruz, newroz, persian new year, iranian new year
    04-13 for 3 days: Songkran, thai new year

    # Western
    10-31: Halloween, hallowe'en
    11/4/3 +1: Black Friday
    11/4/3 +4: Cyber Monday
    easter -47: Mardi Gras
    easter +60: Corpus Christi~
    NL/King's Day: King's Day, kings day, koningsdag
