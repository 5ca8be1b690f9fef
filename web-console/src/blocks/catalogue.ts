/** The API as the server describes it: the same definition that the bindings and type declarations come from. */
export interface Catalogue {
  functions: ApiFunction[];
  handlers: { name: string; objectType: string | null; parameters: (Parameter & { block: string })[] }[];
  enums: Record<string, string[]>;
  /** Types that stand for any of several others. */
  families: Record<string, string[]>;
}

export interface ApiFunction {
  name: string;
  category: string;
  description: string;
  overloads: { parameters: Parameter[]; returns: string }[];
}

export interface Parameter {
  name: string;
  types: string[];
}

/** The object types that rules can be ongoing for, and that variables can belong to. "Global" comes first. */
export const objectTypesOf = ({ handlers }: Catalogue) => [
  ...new Set(["Global", ...handlers.flatMap(({ objectType }) => objectType ?? [])]),
];

/** Each block that reads an event's payload, with the type that it yields. */
export const payloadsOf = ({ handlers }: Catalogue) =>
  new Map(handlers.flatMap(({ parameters }) => parameters.map(({ block, types }) => [block, types] as const)));

/** Category, name, parameters as "name:Type", result and description of the blocks that no script function matches. */
const BLOCK_ONLY: [string, string, string, string, string][] = [
  ["Control", "Break", "", "void", "Leaves the loop."],
  ["Control", "Continue", "", "void", "Goes on with the loop's next round."],
  ["Control", "Abort", "", "void", "Ends this list of actions."],
  ["Control", "AbortIf", "condition:boolean", "void", "Ends this list of actions if the condition holds."],
  ["Control", "Skip", "actions:number", "void", "Jumps over the next actions."],
  ["Control", "SkipIf", "actions:number condition:boolean", "void", "Jumps over actions if the condition holds."],
  ["Control", "WaitUntil", "seconds:number condition:boolean", "void", "Waits for the condition, or for the time."],
  ["Array", "CurrentArrayElement", "", "Any", "The element that a per-element block is looking at."],
  ["Array", "FilteredArray", "array:Array condition:boolean", "Array", "The elements for which the condition holds."],
  ["Array", "MappedArray", "array:Array value:Any", "Array", "The value, worked out for each element."],
  ["Array", "SortedArray", "array:Array rank:number", "Array", "The elements, from the lowest rank up."],
  ["Array", "IsTrueForAll", "array:Array condition:boolean", "boolean", "Whether it holds for every element."],
  ["Array", "IsTrueForAny", "array:Array condition:boolean", "boolean", "Whether it holds for some element."],
  ["Array", "IndexOfFirstTrue", "array:Array condition:boolean", "number", "Where it first holds, or -1."],
  ["Array", "ArrayContains", "array:Array value:Any", "boolean", "Whether the value is in the array."],
  ["Array", "IndexOfArrayValue", "array:Array value:Any", "number", "Where the value first is, or -1."],
  ["Array", "RemoveFromArray", "array:Array value:Any", "Array", "A copy of the array without the value."],
  ["Script", "JsAction", "function:string first:Any second:Any", "void", "Calls a function that the script exports."],
  ["Script", "JsValue", "function:string first:Any second:Any", "Any", "What a function of the script returns."],
];

/** Every block that calls something: the API's functions, and the block language's own. */
export function callsOf({ functions }: Catalogue): ApiFunction[] {
  const own = BLOCK_ONLY.map(([category, name, parameterList, returns, description]) => {
    const parameters = [...parameterList.matchAll(/(\w+):(\w+)/g)].map(([, name, type]) => ({ name, types: [type] }));
    return { name, category, description, overloads: [{ parameters, returns }] };
  });
  return [...own, ...functions.filter(({ name }) => !own.some((block) => block.name === name))];
}
