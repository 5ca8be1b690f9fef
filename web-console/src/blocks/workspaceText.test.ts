import * as Blockly from "blockly/core";
import "./english";
import { describe, expect, test } from "vitest";
import { defineBlocks } from "./apiBlocks";
import type { Catalogue } from "./catalogue";
import { DragOnlyTypeChecker } from "./DragOnlyTypeChecker";
import type { ShapedBlock } from "./defineBlock";
import { isWorkspaceFile } from "./workspaceFile";
import { loadText, saveText } from "./workspaceText";

const overload = (returns: string, ...types: string[]) => ({
  returns,
  parameters: types.map((type, index) => ({ name: `p${index}`, types: [type] })),
});
const call = (name: string, ...overloads: ReturnType<typeof overload>[]) => ({
  name,
  category: "Test",
  description: "",
  overloads,
});
const CATALOGUE: Catalogue = {
  functions: [
    call("Message", overload("Message", "string"), overload("Message", "string", "Any", "Any")),
    call("Kill", overload("void", "Player")),
    call("SpawnObject", overload("Any", "number")),
  ],
  handlers: [
    { name: "OngoingPlayer", objectType: "Player", parameters: [] },
    { name: "OnPlayerDied", objectType: null, parameters: [{ name: "who", types: ["Player"], block: "EventPlayer" }] },
  ],
  enums: { Weapons: ["Knife"] },
  families: {},
};
defineBlocks(CATALOGUE);

let lastId = 0;
const block = (type: string, rest: object = {}) => ({ type, id: `b${++lastId}`, ...rest });
const plugged = (inputs: Record<string, object>) => ({
  inputs: Object.fromEntries(Object.entries(inputs).map(([name, child]) => [name, { block: child }])),
});
const text = () => block("Text", { fields: { TEXT: "é <b>" } });
const rule = (action: object) =>
  block("ruleBlock", {
    extraState: { isOngoingEvent: false },
    fields: { NAME: "A rule", EVENTTYPE: "OnPlayerDied" },
    ...plugged({ ACTIONS: action }),
  });
const fileOf = (top: object[], mod: object = {}) => ({
  mod: { blocks: { languageVersion: 0, blocks: top.map((it, index) => ({ ...it, x: 5, y: 100 * index })) }, ...mod },
});
const fileWith = (action: object, mod?: object) => fileOf([block("modBlock", plugged({ RULES: rule(action) }))], mod);

function open(file: object) {
  const workspace = new Blockly.Workspace(new Blockly.Options({ plugins: { connectionChecker: DragOnlyTypeChecker } }));
  const original = JSON.stringify(file);
  loadText(workspace, original);
  const first = (type: string) => workspace.getBlocksByType(type)[0] as ShapedBlock;
  return { workspace, first, saved: () => JSON.parse(saveText(workspace, original)) };
}

describe("opening and saving loses nothing", () => {
  const killing = (value: object) => block("Kill", plugged({ "VALUE-0": value }));
  const signature = { subroutineName: "Kill", parameters: [{ types: "Player,Team", name: "who" }] };
  const cases: Record<string, object> = {
    "a longer overload with a gap in its inputs": fileWith(killing(block("Message", plugged({ "VALUE-2": text() })))),
    "more inputs than any overload has": fileWith(block("Kill", plugged({ "VALUE-0": text(), "VALUE-7": text() }))),
    "a value of the wrong type": fileWith(killing(text())),
    "a function with a result, used as an action": fileWith(block("SpawnObject", { next: { block: block("Kill") } })),
    "an enum member that the catalogue lacks": fileWith(
      killing(block("WeaponsItem", { fields: { "VALUE-0": "Weapons", "VALUE-1": "Railgun" } })),
    ),
    "a block that the catalogue lacks": fileWith(
      block("Future", {
        extraState: { depth: [1, 2] },
        fields: { COUNT: 3, LINK: { id: "x" } },
        ...plugged({ "VALUE-0": text(), DO: block("Kill") }),
      }),
    ),
    "an If that promises an else it lacks, and has a branch it does not declare": fileWith(
      block("If", { extraState: { elseif: 0, else: 1 }, ...plugged({ IF1: text(), DO1: block("Kill") }) }),
    ),
    "two variables of one name": fileWith(
      killing(
        block("variableReferenceBlock", {
          extraState: { isObjectVar: true },
          fields: { OBJECTTYPE: "Player", VAR: { id: "v2" } },
          ...plugged({ OBJECT: block("EventPlayer") }),
        }),
      ),
      {
        variables: [
          { name: "score", id: "v1", type: "Global" },
          { name: "score", id: "v2", type: "Player" },
        ],
      },
    ),
    "a subroutine, its call and loose blocks": fileOf([
      block("subroutineBlock", { deletable: false, extraState: signature, fields: { SUBROUTINE_NAME: "Kill" } }),
      block("subroutineInstanceBlock", {
        inline: false,
        extraState: signature,
        fields: { SUBROUTINE_NAME: "Kill" },
        ...plugged({ "PARAM-0": block("subroutineArgumentBlock", { fields: { ARGUMENT_INDEX: "20" } }) }),
      }),
      rule(block("Kill")),
      text(),
    ]),
    "keys of the file that are not Blockly's": { ...fileOf([text()], { note: 1 }), author: "someone" },
  };
  test.each(Object.entries(cases))("%s", (_name, file) => {
    expect(open(file).saved()).toEqual(file);
  });
});

test("a rule turned ongoing gains an object type", () => {
  const { first, saved } = open(fileWith(block("Kill")));
  const changed = first("ruleBlock");
  changed.setFieldValue("Ongoing", "EVENTTYPE");
  changed.spec.fieldChanged?.(changed, "EVENTTYPE", "OnPlayerDied");
  expect(saved().mod.blocks.blocks[0].inputs.RULES.block).toMatchObject({
    extraState: { isOngoingEvent: true },
    fields: { EVENTTYPE: "Ongoing", OBJECTTYPE: "Global" },
  });
});

test("+ and − step through an If's branches and a function's overloads", () => {
  const { first } = open(fileWith(block("If", plugged({ "VALUE-0": block("Message") }))));
  const press = (type: string, button: "grow" | "shrink") => {
    first(type).spec[button]?.(first(type).shape)?.(first(type));
    return first(type).inputList.flatMap(({ name, connection }) => (connection ? name : []));
  };
  expect(press("If", "grow")).toEqual(["VALUE-0", "DO", "ELSE"]);
  expect(press("If", "grow")).toEqual(["VALUE-0", "DO", "IF1", "DO1", "ELSE"]);
  expect(press("If", "shrink")).toEqual(["VALUE-0", "DO", "IF1", "DO1"]);
  expect(press("Message", "grow")).toEqual(["VALUE-0", "VALUE-1", "VALUE-2"]);
  expect(press("Message", "shrink")).toEqual(["VALUE-0"]);
});

test("renaming a subroutine renames its calls", () => {
  const named = { extraState: { subroutineName: "Old", parameters: [] }, fields: { SUBROUTINE_NAME: "Old" } };
  const { first, saved } = open(fileOf([block("subroutineBlock", named), block("subroutineInstanceBlock", named)]));
  const definition = first("subroutineBlock");
  definition.setFieldValue("New", "SUBROUTINE_NAME");
  definition.spec.fieldChanged?.(definition, "SUBROUTINE_NAME", "Old");
  const renamed = { extraState: { subroutineName: "New" }, fields: { SUBROUTINE_NAME: "New" } };
  expect(saved().mod.blocks.blocks).toMatchObject([renamed, renamed]);
});

test("a workspace is known by its content, also with a byte order mark and in capitals", () => {
  const workspace = JSON.stringify(fileOf([]), null, 1).replaceAll("\n", "\r\n");
  expect(isWorkspaceFile("Rules.JSON", `\ufeff${workspace}`)).toBe(true);
  for (const other of ['{"mod":"a string key"}', '{"mod":null}', '{"mod":{"title":"x"}}', '{"mod"']) {
    expect(isWorkspaceFile("strings.json", other)).toBe(false);
  }
});
