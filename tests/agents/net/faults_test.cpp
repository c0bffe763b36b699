#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <gmock/gmock.h>

#include "agents/net/tls_channel.hpp"
#include "core/support/error.hpp"
#include "tests/agents/net/sites.hpp"

namespace arguarena::net {
namespace {

using testing::HasSubstr;

/// A stand-in for a second site, which holds the key and goes wrong at a chosen point.
class FaultyPeer : public testing::Test {
 protected:
  void connect(const char* timeout = "20") {
    listener_ = sites_.listen({"--timeout", timeout, "--exclude", "sex,dose,town"});
    channel_ = TlsChannel::connect(Address::parse(sites_.port), {std::string(test_key), 20});
    EXPECT_THAT(channel_->receive(), HasSubstr(R"("protocol":1)"));
    channel_->receive();
  }

  /// Goes through the introductions as version 1 of the protocol has them, up to its first turn.
  void introduce() {
    for (const char* message :
         {R"({"type": "columns", "columns": {"ward": "nominal"}})",
          R"({"type": "decline", "columns": []})", R"({"type": "values", "values": {}})"}) {
      channel_->send(message);
      channel_->receive();
    }
  }

  static std::string turn(const std::string& withdrawn, const std::string& objections) {
    return R"({"type": "turn", "exceptions": [], "recounted": [], "asserted": [], "capped": false,
               "withdrawn": [)" +
           withdrawn + R"(], "objections": [)" + objections + "]}";
  }

  void expect_failure(const std::string& cause) {
    const test::Finished finished = listener_->wait(60);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_FALSE(sites_.has_model());
  }

  Sites sites_;
  std::unique_ptr<test::Process> listener_;
  std::unique_ptr<TlsChannel> channel_;
};

TEST_F(FaultyPeer, FallsSilentInTheMiddleOfAMessage) {
  connect("2");
  channel_->send_bytes({"\0\0\0\x09{", 5});
  expect_failure("has been silent for 2 s");
}

TEST_F(FaultyPeer, DropsTheConnection) {
  connect();
  introduce();
  channel_.reset();
  expect_failure("was lost before the rules were agreed");
}

TEST_F(FaultyPeer, AnnouncesAnOversizedMessage) {
  connect();
  channel_->send_bytes("\xff\xff\xff\xff");
  expect_failure("oversized message");
}

TEST_F(FaultyPeer, SendsMalformedMessages) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"hello", "no JSON object"},
      {R"({"type": "turn")", "malformed"},
      {R"({"type": "done"})", "expected 'turn'"},
      {turn("0", ""), "only the rules that it holds"},
      {turn("", R"({"hypothesis": 0, "example": {"class": "x", "values": {"age": 3}}})"),
       "no column 'age'"},
      {turn(
           "",
           R"({"hypothesis": 0, "rule": 999, "example": {"class": "x", "values": {"ward": null}}})"),
       "a rule that is held"},
  };
  for (const auto& [message, cause] : cases) {
    connect();
    introduce();
    channel_->send(message);
    expect_failure(cause);
  }
}

TEST_F(FaultyPeer, ConfirmsAnotherModel) {
  connect();
  introduce();
  channel_->send(turn("", ""));
  EXPECT_THAT(channel_->receive(), HasSubstr("turn"));
  EXPECT_THAT(channel_->receive(), HasSubstr("done"));
  channel_->send(R"({"type": "done", "model": "0"})");
  expect_failure("another model");
}

TEST(Listener, TellsAStrangerNothingAndGoesOnWaiting) {
  namespace asio = boost::asio;
  Sites sites;
  const auto listener = sites.listen({});
  asio::io_context context;
  asio::ip::tcp::socket stranger(context);
  stranger.connect({asio::ip::address_v4::loopback(), Address::parse(sites.port).port});
  stranger.send(asio::buffer("GET / HTTP/1.0\r\n\r\n"));
  std::string answer;
  boost::system::error_code end;
  asio::read(stranger, asio::dynamic_buffer(answer), end);
  EXPECT_LE(answer.size(), 7) << "more than a TLS alert";
  EXPECT_EQ(sites.connect("b", {})->wait(60).status, 0);
  EXPECT_THAT(listener->wait(60).err, HasSubstr("did not authenticate"));
}

TEST(Connector, RefusesAnotherVersionAndGivesUpOnASilentListener) {
  Sites sites;
  Listener listener(Address::parse("0"), {std::string(test_key), 20});
  sites.port = std::to_string(listener.address().port);
  const auto connector = sites.connect("b", {});
  const auto channel = listener.accept();
  channel->send(R"({"type": "welcome", "protocol": 2})");
  EXPECT_THAT(channel->receive(), HasSubstr("stop"));
  EXPECT_THAT(connector->wait(60).err, HasSubstr("speaks version 2"));
  EXPECT_THAT(sites.connect("b", {"--timeout", "0.3"})->wait(60).err, HasSubstr("timed out"));
  EXPECT_THAT(sites.listen({"--timeout", "0.2"})->wait(60).err, HasSubstr("did not connect"));
}

TEST(Address, ABarePortIsLoopback) {
  EXPECT_EQ(Address::parse("7000").text(), "127.0.0.1:7000");
  EXPECT_EQ(Address::parse("[::1]:7000").host, "::1");
  for (const char* text : {"host", "70000", "::1:7000", ""})
    EXPECT_THROW(Address::parse(text), InputError);
}

}  // namespace
}  // namespace arguarena::net
