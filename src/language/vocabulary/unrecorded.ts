/**
 * What lawyers ask about and the grammar may not read. Any unknown word is refused; knowing these gives a better
 * reason, and keeps them from being taken for a name, a misspelling or an aside.
 */
export const UNRECORDED = `judge justice bench coram honble magistrate arbitrator mediator registrar lordship
  win won winning wins lose lost losing loss result verdict judgment judgement decree award favour favor favourable dismissed allowed withdrawn
  settle settlement reserved stay stayed injunction bail appeal appealed remanded quashed convicted acquitted jeete jeeta jeet haare hare
  claim claims stake damages compensation valuation costs respondent petitioner plaintiff defendant appellant applicant accused complainant
  hours hourly timesheet billable rate retainer retainership contingency bono legal aid discount gst tds vat interest expenses disbursements advance profit profitable margin
  cheque neft rtgs upi cash written waived disputed refund credit revenue salary budget
  room courtroom hall serial video vc virtual online physical hybrid passover
  kyc referred referral pan gstin address birthday industry sector turnover nri foreign vip msme government psu
  limitation filed filing document documents copy evidence witness witnesses confidential privileged sensitive complex risk risky
  reopened transferred reassigned cancelled rescheduled inactive dormant senior junior intern likely chances item`;

/** A request that starts with one of these is for work that Atlas does not do. */
export const OTHER_WORK = `draft write compose translate whatsapp call ring text message book prepare explain define
  calculate predict estimate suggest recommend should why research forward upload download attach sign cite`;

/** Words that end the name of a business. Alone, they are a line of trade and not a name. */
export const TRADES = `industries industry traders trading enterprises enterprise exports imports bank banking insurance finance financial capital holdings group
  motors auto automobiles steel steels cement cements chemicals pharma pharmaceuticals textiles mills foods agro power energy solar oil gas infra infrastructure
  builders developers constructions construction realty estates properties housing hotels resorts hospitality hospital hospitals healthcare labs logistics shipping
  transport aviation airlines airways telecom media tech technologies software systems solutions services consultants associates partners ventures brothers sons
  trust foundation society jewellers jewels minerals mining metals polymers plastics papers cables ceramics electricals electronics engineering works retail stores
  dairy farms sugar tea spices breweries beverages garments fabrics marine tyres paints fertilizers school college university international global india`;

/** Why someone is asking. A clause with one of these, and no condition, can be set aside. */
export const CIRCUMSTANCES = `meeting meet meets call calling called calls phone line rang ringing asking asked asks visiting visit travelling traveling travel flying flight trip
  lunch dinner leave holiday vacation away review reviewing audit auditor auditors report mis appraisal appraisals presentation pitch preparing prep planning plan
  agenda waiting reception hurry rush curious forgot forgotten remember recall new joined joining stuck driving car train airport chasing chase follow reconciling reconciliation
  closing wants coming dropping seeing reference records information perusal newsletter deck note bother trouble disturb late busy sick unwell wedding conference offsite partners management committee banker retreat corridor minute minutes mins
  thinking considering worried concerned doubt confusion argument disagree bet mentioned said says told complaining complained complaint follow followup reminder reminders statement ring write email speak talk lunching dining rings`;
