"""Join two accounts, as a player does who agrees to whatever it costs."""

from service.club.account import linking
from service.club.account.joining import Consent


def terms_of(owner, visitor, secret=None):
    secret = secret or linking.new_link(owner.club, owner.id)
    return linking.read_link(owner.club, secret, visitor.profile.player).joining


def consent_to(terms, hiding=True):
    return Consent([loss.key for loss in terms.losses] if terms else (), hiding)


def join(owner, visitor, hiding=True):
    secret = linking.new_link(owner.club, owner.id)
    consent = consent_to(terms_of(owner, visitor, secret), hiding)
    return linking.use_link(owner.club, secret, visitor.id, consent)
