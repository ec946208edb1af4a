// founders.c: what only a party's founder may do: remove a member, and delete the campaign.
#include "server/core/world.h"

#include "server/party/seating.h"

// They know the party's code and its name, so neither may let them back in.
void founders_remove(server *s, peer *from, int32_t index) {
    campaign *c = from->campaign;
    if (from->player.member != 0 || index <= 0 || index >= c->roll.member_count) return;
    if (party_is_held(c->party)) {
        player_notify(&from->player, NOTICE_NEWS,
                      text_of(MESSAGE_ID("Nobody can be removed during a battle, a scene or a vote.")));
        return;
    }
    text news = text_of(MESSAGE_ID("{1} is no longer a member. Earlier invites no longer lead into the party."));
    text_add_literal(&news, c->roll.members[index].name);
    server_log(s, LOG_INFO, "\"%s\" was removed from the party \"%s\"", c->roll.members[index].name, c->roll.name);
    if (c->party->present[index]) peer_drop(s, (peer *)c->party->present[index], CLOSE_REMOVED);
    entropy_fill(&s->entropy, c->roll.code, PARTY_CODE_BYTES);
    c->roll.open = false;
    party_forget_member(c->party, index);
    party_notify(c->party, NOTICE_NEWS, news);
}

void founders_delete(server *s, peer *who, const char *name) {
    lobby_stop_waiting(s, who);
    campaign *c = campaign_named(s, name);
    if (!c) {
        listing_send(s, who);
    } else if (!listing_may_delete(s, who, c)) {
        listing_deny(s, who, MESSAGE_ID("Only the founder of {1} can delete its campaign."), name, 0);
    } else if (campaign_online(c) > 0) {
        listing_deny(s, who, MESSAGE_ID("{1} cannot be deleted while someone is playing it."), name, 0);
    } else {
        who->campaign = c;
        who->purpose = PURPOSE_DELETE;
        campaign_delete(s, c);
    }
}

void founders_deleted(server *s, campaign *c, const char *failure) {
    text why = text_of(MESSAGE_ID("The campaign could not be deleted: {1}"));
    if (failure) text_add_message(&why, failure);
    for (peer *who = NULL; (who = lobby_first_waiting(s, c, PURPOSE_DELETE));) {
        if (failure)
            listing_refuse(s, who, why);
        else
            listing_send(s, who);
    }
}
