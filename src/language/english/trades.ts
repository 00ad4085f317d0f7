/** Words that end the name of a business. Alone, they are a line of trade and not a name. */
export const TRADES = `industries industry traders trading enterprises enterprise exports imports bank banking insurance finance financial capital holdings group
  motors auto automobiles steel steels cement cements chemicals pharma pharmaceuticals textiles mills foods agro power energy solar oil gas infra infrastructure
  builders developers constructions construction realty estates properties housing hotels resorts hospitality hospital hospitals healthcare labs logistics shipping
  transport aviation airlines airways telecom media tech technologies software systems solutions services consultants associates partners ventures brothers sons
  trust foundation society jewellers jewels minerals mining metals polymers plastics papers cables ceramics electricals electronics engineering works retail stores
  dairy farms sugar tea spices breweries beverages garments fabrics marine tyres paints fertilizers school college university international global india`;
