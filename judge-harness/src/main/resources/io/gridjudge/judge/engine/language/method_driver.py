"""Calls one method of a solution with the JSON on standard input, and prints its result as JSON."""
import ast, builtins, collections, inspect, json, re, sys, time, traceback, types, typing

MISFIT_STATUS = 120
MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
WITH_ALL_NAMES = "string random collections heapq bisect copy math itertools functools operator typing builtins"
DOC_TYPE = re.compile(r":r?type ?(\w*): *([\w\[\],]+)")
# Pages have no-break spaces, which JSON allows only in strings.
NO_BREAK_SPACE = re.compile(r'("[^"\\]*(?:\\.[^"\\]*)*")|\xa0')
NAME = re.compile(r"[\s,]*(?:Input:)?\s*(?:(\w+)\s*=)?\s*")


class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right


class Misfit(Exception):
    pass


def read_arguments(text):
    text = NO_BREAK_SPACE.sub(lambda found: found[1] or " ", text) if "\xa0" in text else text
    arguments, at = [], 0
    while (name := NAME.match(text, at)).end() < len(text):
        try:
            value, at = json.JSONDecoder().raw_decode(text, name.end())
        except ValueError as error:
            raise Misfit(f"argument {len(arguments) + 1} is no JSON: {error}")
        arguments.append((name[1], value))
    return arguments


def without_optional(hint):
    others = [one for one in typing.get_args(hint) if one is not type(None)]
    is_union = typing.get_origin(hint) in (typing.Union, getattr(types, "UnionType", typing.Union))
    return others[0] if is_union and len(others) == 1 else hint


def kind_of(hint):
    return getattr(without_optional(hint), "__name__", "")


def bind(value, hint, path):
    plain = without_optional(hint)
    if value is None and plain is not hint:
        return None
    origin, inner = typing.get_origin(plain) or plain, typing.get_args(plain)
    needed = list if is_node(plain) or origin in (list, set, tuple) else (int, float) if origin is float else origin
    if needed in (list, dict, int, str, bool, (int, float)):
        if not isinstance(value, needed) or isinstance(value, bool) != (needed is bool):
            raise Misfit(f"{path} is {json.dumps(value)[:40]}, which is no {getattr(origin, '__name__', origin)}")
    if is_node(plain):
        return list_of(value, plain) if plain.__name__ == "ListNode" else tree_of(value, plain, path)
    if origin in (list, set, tuple):
        item = inner[0] if inner and origin is not tuple else None
        if item is int and all(type(one) is int for one in value):
            return origin(value)
        return origin(bind(one, item, f"{path}[{i}]") for i, one in enumerate(value))
    if origin is dict and inner:
        return {int(key) if inner[0] is int else key: bind(one, inner[1], f"{path}.{key}") for key, one in value.items()}
    return float(value) if origin is float else value


def list_of(values, node_type):
    head = None
    for value in reversed(values):
        node = node_type(value)
        node.next, head = head, node
    return head


def tree_of(values, node_type, path):
    """The values come level by level, with null for a child that is missing."""
    nodes = [None if value is None else node_type(value) for value in values]
    parents = [node for node in nodes if node]
    seen = 1 if nodes and nodes[0] else 0
    for i, node in enumerate(nodes[1:]):
        if node:
            if i // 2 >= seen:
                raise Misfit(f"{path}[{i + 1}] has no parent")
            setattr(parents[i // 2], "right" if i % 2 else "left", node)
            seen += 1
    return nodes[0] if nodes else None


def is_node(hint):
    return kind_of(hint) in ("ListNode", "TreeNode")


def children_of(node):
    return [node.left, node.right] if type(node).__name__ == "TreeNode" else [node.next]


def require_no_cycle(first):
    """Trees may share a subtree. So a node is passed once every link to it is, which never happens on a cycle."""
    links_to, found = collections.Counter({id(first): 0}), [first]
    for node in found:
        for child in children_of(node):
            if child is not None:
                found += [] if id(child) in links_to else [child]
                links_to[id(child)] += 1
    passed = [] if links_to[id(first)] else [first]
    for node in passed:
        for child in children_of(node):
            if child is not None:
                links_to[id(child)] -= 1
                passed += [] if links_to[id(child)] else [child]
    if len(passed) < len(found):
        raise ValueError("the result's nodes form a cycle")


def with_empty_nodes(value, hint):
    """A list or a tree without nodes is None in Python, and empty in JSON."""
    inner = typing.get_args(without_optional(hint))
    if type(value) is list and len(inner) == 1 and inner[0] not in (int, str):
        return [with_empty_nodes(one, inner[0]) for one in value]
    return [] if value is None and is_node(hint) else value


def to_json(value):
    if type(value).__name__ not in ("ListNode", "TreeNode"):
        return list(value)
    require_no_cycle(value)
    nodes = [value]
    for node in nodes:
        if node is not None:
            nodes += children_of(node)
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def load(source, name):
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    exec("".join(f"from {one} import *\n" for one in WITH_ALL_NAMES.split()), names)
    # The modules come last, since bisect, copy and random each have a function of their own name.
    exec("".join(f"import {one}\n" for one in MODULES.split()), names)
    names.update(ListNode=ListNode, TreeNode=TreeNode, __file__=source)
    with builtins.open(source, encoding="utf-8") as file:
        exec(compile(file.read(), source, "exec"), names)
    own = [one for one in list(names.values()) if getattr(one, "__module__", None) == "solution"]
    classes = sorted((one for one in own if isinstance(one, type) and hasattr(one, name)), key=lambda one: one.__name__ != "Solution")
    is_function = names.get(name) in own and not (classes and classes[0].__name__ == "Solution")
    return (getattr(classes[0](), name) if classes and not is_function else names[name]), names


def hints_of(method, names):
    """Older starters give the types in the docstring. One that names nothing is no hint."""
    written = {name or "return": text for name, text in DOC_TYPE.findall(method.__doc__ or "")}
    parameters = list(inspect.signature(method).parameters)
    documented = [name for name in written if name != "return"]
    if len(documented) == len(parameters) and set(documented) != set(parameters):
        # A parameter has been renamed, and the docstring has not.
        written.update(zip(parameters, [written[name] for name in documented]))
    hints = {}
    for name, hint in {**written, **getattr(method, "__annotations__", {})}.items():
        try:
            hints[name] = typing.get_type_hints(types.SimpleNamespace(__annotations__={name: hint}), names)[name]
        except (NameError, SyntaxError, TypeError):
            pass
    return hints


def returns_a_value(code):
    statements = [one for one in ast.iter_child_nodes(code) if not isinstance(one, ast.FunctionDef)]
    return isinstance(code, ast.Return) and code.value is not None or any(map(returns_a_value, statements))


def returns_nothing(source, name):
    with builtins.open(source, encoding="utf-8") as file:
        functions = [one for one in ast.walk(ast.parse(file.read())) if isinstance(one, ast.FunctionDef)]
    return not any(returns_a_value(one) for one in functions if one.name == name)


def bound_arguments(method, hints, text):
    given = read_arguments(text)
    parameters = list(inspect.signature(method).parameters)
    values = [value for _, value in given]
    if len(values) == 2 and all(type(one) is list for one in values) and values[0] and len(values[0]) == len(values[1]):
        if all(type(call) is str for call in values[0]) and all(type(one) is list for one in values[1]) and method.__name__ in values[0]:
            raise Misfit("it lists several calls, as a design problem does; write one method that makes them")
    required = [one for one in inspect.signature(method).parameters.values() if one.default is one.empty]
    if not len(required) <= len(given) <= len(parameters):
        raise Misfit(f"it has {len(given)} values, for the parameters {', '.join(parameters)}")
    if {name for name, _ in given} == set(parameters):
        values = [dict(given)[name] for name in parameters]
    return [bind(value, hints.get(name), "parameter " + name) for name, value in zip(parameters, values)]


def main(source, name):
    result_stream, sys.stdout = sys.stdout, sys.stderr
    sys.setrecursionlimit(10**6)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    text = sys.stdin.read()
    method, names = load(source, name)
    hints = hints_of(method, names)
    try:
        arguments = bound_arguments(method, hints, text)
    except Misfit as misfit:
        print(f"\nthe input does not fit {name}: {misfit}")
        sys.exit(MISFIT_STATUS)
    start = time.perf_counter_ns()
    result = method(*arguments)
    nanos = time.perf_counter_ns() - start
    first_hint = hints.get(next(iter(inspect.signature(method).parameters), ""))
    # Without a hint, None from a method on nodes is taken for no node.
    hint = hints.get("return", first_hint if is_node(first_hint) else None)
    if arguments and (hint is type(None) or result is None and "return" not in hints and returns_nothing(source, name)):
        result, hint = arguments[0], first_hint
    result = with_empty_nodes(result, hint)
    print(json.dumps(result, default=to_json, separators=(",", ":"), ensure_ascii=False), file=result_stream, flush=True)
    with builtins.open(".judge-call", "w") as file:
        file.write(str(nanos))


try:
    main(*sys.argv[1:3])
except Exception as error:
    frames = error.__traceback__
    # The driver's own frames would only push the solution's out of sight.
    while frames.tb_next and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
