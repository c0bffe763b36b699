#pragma once

#include <string_view>

namespace arguarena::fuzz {

/// It has the columns of the model in tests/fixtures/induction.
inline constexpr std::string_view weather_table =
    "sky,wind,play\nsun,3,yes\nrain,7.5,no\nrain,2,yes\nsun,?,yes\nsnow,7.5,no\n?,9,no\n";

/// Its examples have sets, numbers and a shared node.
inline constexpr std::string_view trains =
    R"({"sorts": {"train": {}, "car": {"parent": "any"}, "size": {}},)"
    R"("constants": {"long": ["size"], "short": ["size"]}, "examples": [)"
    R"({"class": "east", "description": {"$sort": "train", "cars": [)"
    R"({"$sort": "car", "length": "long", "pulls": {"$ref": "last"}},)"
    R"({"$sort": "car", "$id": "last", "length": "short", "wheels": 2}]}},)"
    R"({"class": "east", "description": {"$sort": "train", "cars": {"$sort": "car", "wheels": 2}}},)"
    R"({"class": "west", "description": {"$sort": "train", "cars": {"$sort": "car", "wheels": 3}}}]})";

}  // namespace arguarena::fuzz
