#include "app/cli/reference/man_page.hpp"

#include <algorithm>
#include <sstream>

#include <boost/algorithm/string/case_conv.hpp>

#include "core/support/version.hpp"

namespace arguarena::cli {
namespace {

/// Text that roff shows as it is, even at the start of a line.
std::string escaped(std::string_view text) {
  std::string result = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        result += "\\e";
        break;
      case '-':
        result += "\\-";
        break;
      case '\'':
        result += "\\(aq";
        break;
      default:
        result += letter;
    }
  }
  return result;
}

std::string bold(std::string_view text) {
  return fmt::format("\\fB{}\\fR", escaped(text));
}

std::string paragraph(std::string_view tag, std::string_view text) {
  return fmt::format(".TP\n{}\n{}\n", tag, escaped(text));
}

/// Such as "-o, --out FILE" or "FILE...".
std::string written(const Option& option, const std::vector<std::string>& names) {
  std::string value = fmt::format(
      "\\fI{}\\fR{}", escaped(is_positional(option) ? option.parameter.name : option.placeholder),
      option.takes_many ? "..." : "");
  if (is_positional(option)) return value;
  return bold(join(names)) + (is_flag(option) ? "" : " " + value);
}

std::string synopsis(const Usage& usage) {
  std::string text = bold(join(usage.words, " "));
  if (!usage.command->subcommands.empty()) text += " \\fICOMMAND\\fR";
  for (const Option& option : usage.command->options) {
    const std::string words = written(option, {names_of(option).back()});
    if (option.is_required) {
      text += " " + words;
    } else if (is_positional(option)) {
      text += " [" + words + "]";
    }
  }
  return text + " [\\fIOPTION\\fR...]\n";
}

/// The end of --help has headings, and under them indented rows of a name, a gap and a text.
std::string more_help(const std::string& help) {
  std::string text;
  std::istringstream lines(help);
  for (std::string line; std::getline(lines, line);) {
    const std::string_view row = trim(line);
    if (row.empty()) continue;
    if (!line.starts_with(' ')) {
      text += row.ends_with(':') ? ".SS " + escaped(row.substr(0, row.size() - 1))
                                 : ".PP\n" + escaped(row);
      text += '\n';
      continue;
    }
    const std::size_t gap = std::min(row.find(' '), row.size());
    const std::string item = paragraph(bold(row.substr(0, gap)), trim(row.substr(gap)));
    const bool is_parameter = line.starts_with("    ");
    text += is_parameter ? ".RS\n" + item + ".RE\n" : item;
  }
  return text;
}

std::string link(const std::vector<std::string>& words) {
  return bold(join(words, "-")) + "(1)";
}

}  // namespace

std::string man_page(const Usage& usage) {
  const Command& command = *usage.command;
  const std::string name = join(usage.words, "-");
  const bool is_program = usage.words.size() == 1;
  // No date, so that builds repeat. Names must stay whole, so no hyphenation.
  std::string page = fmt::format(
      ".TH {} 1 \"\" \"arguarena {}\" \"User Commands\"\n.nh\n.ad l\n"
      ".SH NAME\n{} \\- {}\n.SH SYNOPSIS\n{}",
      escaped(boost::to_upper_copy(name)), version(), escaped(name), escaped(command.summary),
      synopsis(usage));

  if (!command.subcommands.empty()) page += ".SH COMMANDS\n";
  for (const Command& subcommand : command.subcommands) {
    page += fmt::format(".TP\n{}\n{}.\nSee {}.\n", bold(subcommand.name),
                        escaped(subcommand.summary), link({name, subcommand.name}));
  }

  page += ".SH OPTIONS\n";
  for (const Option& option : command.options) {
    page += paragraph(written(option, names_of(option)), full_help(option));
  }
  page += paragraph(bold("-h, --help"), "Print the options");
  if (is_program) page += paragraph(bold("--version"), "Print the version");
  if (command.more_help) page += ".SH VALUES\n" + more_help(command.more_help());

  page +=
      ".SH \"EXIT STATUS\"\n0 on success, 2 for bad usage or input, and 1 for any other failure.\n";
  page += fmt::format(".SH \"SEE ALSO\"\n{}\n", link({is_program ? "arguarena-gui" : "arguarena"}));
  return page +
         ".PP\nThe manual starts at \\fIshare/doc/arguarena/README.md\\fR, under \\fI/usr\\fR or "
         "wherever arguarena is installed.\n";
}

}  // namespace arguarena::cli
