#include "games/abstract/remainder_features.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace arguarena {
namespace {

/// A set of the nearest arguments of a remainder. Number 0 is the argument just played.
using Nearby = std::uint64_t;

template <class Visit>
void for_each(Nearby set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(std::countr_zero(set));
}

constexpr Nearby only(std::size_t member) {
  return Nearby{1} << member;
}

/// The start of a remainder, with each argument's possible replies.
struct Neighbourhood {
  std::size_t size = 0;
  std::array<Nearby, most_nearby> replies{};
  /// Those with a reply that lies farther away.
  Nearby frontier = 0;
};

Neighbourhood neighbourhood_of(const Graph& graph, const Remainder& remainder) {
  Neighbourhood near{std::min(most_nearby, remainder.members().size())};
  const auto members = remainder.members().first(near.size);
  // Each member's place, by the low bits of its number. It may hold another's, which is checked.
  std::array<std::uint8_t, 1024> places{};
  for (std::size_t member = 0; member < near.size; ++member) {
    places[members[member] % places.size()] = member;
  }
  for (std::size_t member = 0; member < near.size; ++member) {
    for (const Argument reply : graph.attackers(members[member])) {
      if (!remainder.contains(reply) || !remainder.answers(reply, members[member])) continue;
      std::size_t place = places[reply % places.size()];
      if (members[place] != reply) {
        place = place == 0 ? near.size : std::ranges::find(members, reply) - members.begin();
      }
      if (place == near.size) {
        near.frontier |= only(member);
      } else {
        near.replies[member] |= only(place);
      }
    }
  }
  return near;
}

/// Drops each reply that lies on every path to the argument that it answers, for it has been used
/// by then. Gives whether there was any.
bool drop_spent_replies(Neighbourhood& near) {
  std::array<Nearby, most_nearby> on_every_path;
  on_every_path.fill(~Nearby{0});
  on_every_path[0] = only(0);
  for (Nearby pending = only(0); pending != 0;) {
    const int member = std::countr_zero(pending);
    pending &= pending - 1;
    for_each(near.replies[member], [&](int reply) {
      const Nearby common = on_every_path[reply] & (on_every_path[member] | only(reply));
      if (std::exchange(on_every_path[reply], common) != common) pending |= only(reply);
    });
  }
  bool dropped = false;
  for (std::size_t member = 0; member < near.size; ++member) {
    dropped |= (near.replies[member] & on_every_path[member]) != 0;
    near.replies[member] &= ~on_every_path[member];
  }
  return dropped;
}

/// Labels again without the spent replies, until nothing changes.
Label sharpen(Neighbourhood& near) {
  GroundedLabeller labeller;
  while (near.frontier == 0 && drop_spent_replies(near)) {
    std::vector<Attack> attacks;
    for (Argument member = 0; member < near.size; ++member) {
      for_each(near.replies[member], [&](Argument reply) { attacks.push_back({reply, member}); });
    }
    labeller.label(Graph(near.size, std::move(attacks)));
    if (labeller[0] != Label::undecided) return labeller[0];
    Nearby undecided = 0;
    for (Argument member = 0; member < near.size; ++member) {
      if (labeller[member] == Label::undecided) undecided |= only(member);
    }
    for (Argument member = 0; member < near.size; ++member) {
      near.replies[member] &= (undecided & only(member)) != 0 ? undecided : 0;
    }
  }
  return Label::undecided;
}

/// A graded labelling: each argument is as strong as its replies are weak. Messages run along the
/// attacks and never straight back, since an argument cannot answer its own answer. It adds the
/// strength of the argument just played after 1, 2, 3, 4, 6, 8 and 12 rounds.
void add_strengths(const Neighbourhood& near, std::vector<float>& features) {
  // A message runs along each attack. Those to one member lie together.
  constexpr std::size_t most_messages = most_nearby * most_nearby;
  std::array<std::uint16_t, most_nearby + 1> starts;
  std::array<std::uint8_t, most_messages> senders;
  std::uint16_t count = 0;
  for (std::size_t member = 0; member < near.size; ++member) {
    starts[member] = count;
    for_each(near.replies[member], [&](int reply) { senders[count++] = reply; });
  }
  starts[near.size] = count;
  std::array<float, most_messages> weakness;
  std::fill_n(weakness.begin(), count, 1 - 0.4F);
  const auto weigh = [&](std::size_t member, std::size_t spent) {
    float product = (near.frontier & only(member)) != 0 ? 0.6F : 1.0F;
    for (std::size_t message = starts[member]; message < starts[member + 1]; ++message) {
      product *= senders[message] == spent ? 1 : weakness[message];
    }
    return product;
  };
  // Most attacks are not returned, and all of those from one member carry the same message.
  struct Returned {
    std::uint16_t message;
    std::uint8_t receiver;
  };
  std::array<Returned, most_messages> returned;
  std::size_t returns = 0;
  for (std::size_t member = 0; member < near.size; ++member) {
    for (std::uint16_t message = starts[member]; message < starts[member + 1]; ++message) {
      returned[returns] = {message, static_cast<std::uint8_t>(member)};
      returns += near.replies[senders[message]] >> member & 1;
    }
  }
  std::array<float, most_nearby> usual;
  std::array<float, most_messages> special;
  for (int round = 1; round <= 12; ++round) {
    for (std::size_t member = 0; member < near.size; ++member) {
      usual[member] = 1 - weigh(member, most_nearby);
    }
    for (std::size_t place = 0; place < returns; ++place) {
      special[place] = 1 - weigh(senders[returned[place].message], returned[place].receiver);
    }
    for (std::size_t message = 0; message < count; ++message) {
      weakness[message] = usual[senders[message]];
    }
    for (std::size_t place = 0; place < returns; ++place) {
      weakness[returned[place].message] = special[place];
    }
    if (round <= 4 || round == 6 || round == 8 || round == 12) {
      features.push_back(2 * weigh(0, most_nearby) - 1);
    }
  }
}

}  // namespace

void describe_remainder(const Graph& graph, const Remainder& remainder, Label label,
                        std::vector<float>& features) {
  constexpr std::size_t feature_count = 13;
  Neighbourhood near;
  if (label == Label::undecided) {
    near = neighbourhood_of(graph, remainder);
    label = sharpen(near);
  }
  const auto flag = [](bool holds) { return holds ? 1.0F : 0.0F; };
  features = {flag(label == Label::in), flag(label == Label::out)};
  if (label == Label::undecided) {
    const int replies = std::popcount(near.replies[0]);
    features.insert(features.end(),
                    {1.0F, flag(replies == 1), flag(replies == 2),
                     (near.size % 2 == 0 ? 2.0F : -2.0F) / static_cast<float>(near.size)});
    add_strengths(near, features);
  }
  features.resize(feature_count);
}

}  // namespace arguarena
