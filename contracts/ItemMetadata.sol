// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Base64} from "@openzeppelin/contracts/utils/Base64.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {ItemCard} from "./ItemCard.sol";
import {Entry, Item, Kind} from "./SkillRegistry.sol";

/// @title ERC-1155 and ERC-7572 metadata, written from the registry
library ItemMetadata {
    function ofItem(Entry memory entry) internal pure returns (string memory) {
        return
            string.concat(
                '{"name":',
                _quote(entry.item.name),
                ',"description":',
                _quote(entry.item.description),
                _art(entry.item),
                ',"attributes":[',
                _attributes(entry),
                '],"properties":{',
                _properties(entry),
                "}}"
            );
    }

    function ofCollection(
        string memory name,
        string memory symbol
    ) internal pure returns (string memory) {
        return
            string.concat(
                '{"name":',
                _quote(name),
                ',"symbol":',
                _quote(symbol),
                ',"description":"Skills, consumables and skins for Parlour. Rarity changes looks, never strength.","image":"',
                ItemCard.emblem(),
                '"}'
            );
    }

    function dataUri(string memory json) internal pure returns (string memory) {
        return
            string.concat(
                "data:application/json;base64,",
                Base64.encode(bytes(json))
            );
    }

    function _art(Item memory item) private pure returns (string memory art) {
        if (bytes(item.image).length == 0) {
            art = string.concat(',"image":"', ItemCard.draw(item), '"');
        } else {
            art = string.concat(',"image":', _quote(item.image));
        }
        if (bytes(item.animationUrl).length != 0) {
            art = string.concat(
                art,
                ',"animation_url":',
                _quote(item.animationUrl)
            );
        }
    }

    function _attributes(
        Entry memory entry
    ) private pure returns (string memory) {
        string[3] memory rarities = ["Common", "Rare", "Legendary"];
        string memory rarity = _trait(
            "Rarity",
            _quote(rarities[uint8(entry.item.rarity)])
        );
        if (entry.item.kind == Kind.Skin) {
            string[5] memory slots = [
                "",
                "Board Theme",
                "Daub Effect",
                "Avatar Frame",
                "Victory Animation"
            ];
            return
                string.concat(
                    _trait("Slot", _quote(slots[uint8(entry.item.slot)])),
                    ",",
                    rarity
                );
        }
        return
            string.concat(
                _trait("Effect", _quote(entry.item.effectType)),
                ",",
                rarity,
                ",",
                _trait("Charges", Strings.toString(entry.effect.charges)),
                ",",
                _trait(
                    "Max Per Loadout",
                    Strings.toString(entry.effect.maxPerLoadout)
                )
            );
    }

    function _properties(
        Entry memory entry
    ) private pure returns (string memory properties) {
        string[3] memory kinds = ["skill", "consumable", "skin"];
        properties = string.concat(
            '"kind":"',
            kinds[uint8(entry.item.kind)],
            '","active":'
        );
        if (entry.item.active) {
            properties = string.concat(properties, "true");
        } else {
            properties = string.concat(properties, "false");
        }
        if (entry.item.kind != Kind.Skin) {
            properties = string.concat(
                properties,
                ',"game":',
                _quote(entry.effect.game),
                ',"effectType":',
                _quote(entry.item.effectType)
            );
        }
    }

    function _trait(
        string memory trait,
        string memory value
    ) private pure returns (string memory) {
        return
            string.concat('{"trait_type":"', trait, '","value":', value, "}");
    }

    function _quote(string memory text) private pure returns (string memory) {
        return string.concat('"', Strings.escapeJSON(text), '"');
    }
}
