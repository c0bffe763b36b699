#pragma once

#include <filesystem>
#include <string>

namespace arguarena::bench {

/// Makes the file, unless it is in the folder already, and gives its path. The name says what it
/// holds, as KIND-SIZE[-SECOND].ENDING:
///
///     a family of `generate`, with the mean in-degree    random-1e6-3.af
///     chain; islands and layers, with their width        layers-2e4-40.af
///     uncertain, with the mean in-degree; mesh           uncertain-30-2.apx
///     table and noisy, with the columns                  table-1e5-20.csv
///     model, learnt from the table of that size          model-1e5-20.json
///     rules, in ICCMA's syntax; flock and its examples   flock-1e3.aba
///     claims, for a debate                               claims-300.kb
std::string input_file(const std::filesystem::path& folder, const std::string& name,
                       std::uint64_t seed);

}  // namespace arguarena::bench
