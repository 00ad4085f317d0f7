/** A word, and then the forms of it that no ending makes. Those that are mostly other words ("ground") are left out. */
export const IRREGULAR = `arise arose arisen, bear borne, become became, begin began begun, bind bound, break broke broken,
  bring brought, build built, burn burnt, buy bought, catch caught, child children, choose chose chosen, come came, deal dealt,
  die died dying, dig dug, draw drew drawn, drive drove driven, fall fell fallen, feed fed, fight fought, find found, flee fled,
  forbid forbade forbidden, freeze froze frozen, get got, give gave given, go went gone goes, grow grew grown, hear heard,
  hide hid hidden, hold held, keep kept, know knew known, lay laid, leave left, lend lent, lose lost, make made, man men,
  mean meant, meet met, mislead misled, pay paid, prepay prepaid, repay repaid, ride rode ridden, rise rose risen, run ran,
  see saw seen, seek sought, sell sold, send sent, shoot shot, speak spoke spoken, spend spent, stand stood, steal stole stolen,
  strike struck, swear swore sworn, take took taken, teach taught, tear tore torn, tell told, throw threw thrown,
  undergo underwent undergone, undertake undertook undertaken, uphold upheld, wear wore worn, wife wives, win won,
  withdraw withdrew withdrawn, withhold withheld, woman women, workman workmen, write wrote written`;
